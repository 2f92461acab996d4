//! Covers a few empty cells of a draft, the *window*. Pieces may stick out onto other empty cells.
//!
//! ```text
//! . . . .
//! . # # #      The window is a and b. An L-tromino over a must take b and the cell c,
//! . # a b      and so c is covered too, although it need not be.
//! . . # c
//! ```
//!
//! Every tiling that extends the draft covers the window in some such way. So if there is no way,
//! there is no tiling, however large the rest of the board is.
//!
//! The search lists the placements that touch the window, its *options*, and always goes on at the
//! cell that has the fewest left. A cell with one option is thus filled at once, and a cell with
//! none is seen at once, wherever they lie. The time is exponential in the window, so it has a budget.

use std::ops::Range;

use backtracking_core::{LimitError, Limits, Search, first};

use crate::fast::budget::Outcome;
use crate::fast::draft::{Draft, Stock, UNMARKED};
use crate::fast::layout::Placement;

/// The search of one window. Its cells are numbered: first those of the window, then those around
/// it.
pub(super) struct Window<'a> {
    /// The cells that must be covered.
    size: usize,
    options: Vec<Choice>,
    /// The cells of all the options, one after another.
    cells: Vec<usize>,
    /// The options that cover each cell, and those of each kind.
    over: Vec<Vec<usize>>,
    of_kind: Vec<Vec<usize>>,
    /// For each option, how many reasons rule it out.
    clashes: Vec<u32>,
    /// For each cell, how many of its options are not ruled out.
    open: Vec<usize>,
    is_covered: Vec<bool>,
    /// For each cell, one more than the times that it was left with no option.
    trouble: Vec<usize>,
    /// The cell to cover next, if there is one.
    next: Option<usize>,
    stock: Stock<'a>,
    steps_left: usize,
    work: u64,
    most_work: u64,
}

struct Choice {
    placement: Placement,
    kind: usize,
    cells: Range<usize>,
}

impl<'a> Window<'a> {
    /// Looks for a cover of the empty `positions`, in at most `steps` placements. It tries the
    /// placements of lowest `cost` first, and never those that have none. The draft stays as it is.
    pub(super) fn cover(
        draft: &mut Draft<'a>,
        positions: &[usize],
        steps: usize,
        cost: &mut dyn FnMut(Placement) -> Option<u64>,
        limits: &Limits,
    ) -> Result<Outcome, LimitError> {
        let mut window = Self::new(draft, positions, steps, cost);
        let path = first(&mut window, limits)?;
        draft.work = window.work;
        let placement = |&(cell, nth): &(usize, usize)| window.option(cell, nth).placement;
        Ok(match path {
            Some(path) => Outcome::Found(path.iter().map(placement).collect()),
            None if window.steps_left == 0 => Outcome::GaveUp,
            None => Outcome::Impossible,
        })
    }

    fn new(
        draft: &mut Draft<'a>,
        positions: &[usize],
        steps: usize,
        cost: &mut dyn FnMut(Placement) -> Option<u64>,
    ) -> Self {
        // List each placement once: at the first of the window's cells that it covers. The earlier
        // cells are marked, so a placement that covers a marked one is listed already.
        let mut ranked = Vec::new();
        for (cell, &position) in positions.iter().enumerate() {
            for way in draft.ways_to_cover(position) {
                if draft.layout.positions(way).all(|under| draft.marks[under] == UNMARKED) {
                    ranked.extend(cost(way).map(|cost| (cost, way)));
                }
            }
            draft.marks[position] = cell;
        }
        ranked.sort_unstable();

        // Number the cells around the window as they turn up.
        let mut numbered = positions.to_vec();
        let mut over = vec![Vec::new(); positions.len()];
        let mut of_kind = vec![Vec::new(); draft.layout.kinds.len()];
        let mut options = Vec::new();
        let mut cells = Vec::new();
        for (option, &(_, placement)) in ranked.iter().enumerate() {
            let start = cells.len();
            for position in draft.layout.positions(placement) {
                if draft.marks[position] == UNMARKED {
                    draft.marks[position] = numbered.len();
                    numbered.push(position);
                    over.push(Vec::new());
                }
                cells.push(draft.marks[position]);
                over[draft.marks[position]].push(option);
            }
            let kind = draft.layout.kind_of(placement);
            of_kind[kind].push(option);
            options.push(Choice { placement, kind, cells: start..cells.len() });
        }
        for &position in &numbered {
            draft.marks[position] = UNMARKED;
        }

        let mut window = Self {
            size: positions.len(),
            clashes: vec![0; options.len()],
            open: over.iter().map(Vec::len).collect(),
            is_covered: vec![false; numbered.len()],
            trouble: vec![1; positions.len()],
            next: None,
            stock: draft.stock.clone(),
            steps_left: steps,
            work: draft.work + 16 * cells.len() as u64,
            most_work: draft.most_work,
            options,
            cells,
            over,
            of_kind,
        };
        window.pick_next();
        window
    }

    fn option(&self, cell: usize, nth: usize) -> &Choice {
        &self.options[self.over[cell][nth]]
    }

    /// A cell that has often been left with no option counts as having fewer. That draws the search
    /// to the hard part of the window, where it would otherwise vary the easy parts in vain.
    fn pick_next(&mut self) {
        let uncovered = (0..self.size).filter(|&cell| !self.is_covered[cell]);
        let is_harder = |cell: usize, than: usize| {
            // Compares open / trouble of the two cells, without dividing.
            self.open[cell] * self.trouble[than] < self.open[than] * self.trouble[cell]
        };
        self.next = uncovered.reduce(|best, cell| if is_harder(cell, best) { cell } else { best });
        if let Some(cell) = self.next
            && self.open[cell] == 0
        {
            self.trouble[cell] += 1;
        }
        self.work += self.size as u64;
    }

    /// Rules out the options that clash with one that is placed, or lets them back in.
    fn set_placed(&mut self, option: usize, is_placed: bool) {
        let Choice { kind, cells, .. } = &self.options[option];
        let cells = &self.cells[cells.clone()];
        // Its rivals are the options over its cells and, if it takes the last copy, those of its kind.
        let used_up = if self.stock.left(*kind) == 0 { &self.of_kind[*kind][..] } else { &[] };
        for rivals in cells.iter().map(|&cell| &self.over[cell][..]).chain([used_up]) {
            for &rival in rivals {
                let was_open = self.clashes[rival] == 0;
                if is_placed {
                    self.clashes[rival] += 1;
                } else {
                    self.clashes[rival] -= 1;
                }
                // Only the first clash closes an option, and only the last one's end opens it.
                if was_open || self.clashes[rival] == 0 {
                    for &cell in &self.cells[self.options[rival].cells.clone()] {
                        self.open[cell] =
                            if was_open { self.open[cell] - 1 } else { self.open[cell] + 1 };
                    }
                }
            }
            self.work += 2 * rivals.len() as u64;
        }
        for &cell in cells {
            self.is_covered[cell] = is_placed;
        }
    }
}

impl<'a> Search for Window<'a> {
    /// A cell, and which of the options over it to take.
    type Choice = (usize, usize);

    fn choices(&self) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        let (cell, ways) = self.next.map_or((0, 0), |cell| (cell, self.over[cell].len()));
        (0..ways).map(move |nth| (cell, nth))
    }

    fn allows(&self, (cell, nth): (usize, usize)) -> bool {
        let is_open = self.clashes[self.over[cell][nth]] == 0;
        is_open && self.steps_left > 0 && self.stock.has(self.option(cell, nth).kind)
    }

    fn apply(&mut self, (cell, nth): (usize, usize)) {
        self.steps_left = if self.work < self.most_work { self.steps_left - 1 } else { 0 };
        self.stock.take(self.option(cell, nth).kind);
        self.set_placed(self.over[cell][nth], true);
        self.pick_next();
    }

    fn undo(&mut self, (cell, nth): (usize, usize)) {
        self.set_placed(self.over[cell][nth], false);
        self.stock.put_back(self.option(cell, nth).kind);
        self.next = Some(cell);
    }

    fn is_solution(&self) -> bool {
        self.next.is_none()
    }
}
