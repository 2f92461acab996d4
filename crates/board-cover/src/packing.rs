//! The most pieces that fit, by branch and bound.
//!
//! This is the search of `search.rs` on a board where any cell may stay bare, so every branch would
//! end in some packing. What keeps the tree small is a *bound*: with 7 open cells and pieces of 3,
//! at most 2 more fit. If even that would not beat the best packing so far, the branch is cut off.

use backtracking_core::{Explain, LimitError, Recorder, Search};
use polyomino::{Board, Kind};

use crate::event::Event;
use crate::search::{Covering, Placement};

pub(crate) fn record(
    board: &Board,
    kinds: &[Kind],
    recorder: &mut Recorder<'_>,
) -> Result<(), LimitError> {
    let board = board.clone().with_optional(|_| true);
    let mut kinds: Vec<Kind> = kinds.iter().filter(|kind| !kind.is_bare()).cloned().collect();
    let in_stock = || kinds.iter().filter(|kind| kind.most() > 0);
    let smallest = in_stock().map(Kind::size).min().unwrap_or(1);
    let supply = in_stock().map(Kind::most).fold(0, usize::saturating_add);
    // Supplies are only upper limits here: `Packing` never asks whether one is used up.
    // Leaving a cell bare is tried last, so that good packings come early and cut off more.
    kinds.push(Kind::bare());

    let cells = board.free_cells().len();
    recorder.walk_without_estimate(&mut Packing {
        covering: Covering::new(&board, &kinds),
        given: board.placed_pieces().count(),
        cells,
        smallest,
        supply,
        open: cells,
        bare: 0,
        pieces: 0,
        best: None,
    })
}

struct Packing<'a> {
    covering: Covering<'a>,
    /// The pieces that lay on the board from the start. The events count them too.
    given: usize,
    /// The cells that were free at the start.
    cells: usize,
    /// The cells of the smallest piece.
    smallest: usize,
    /// The copies of all pieces together.
    supply: usize,
    /// The cells that are neither covered nor left bare.
    open: usize,
    bare: usize,
    pieces: usize,
    /// The most pieces of any packing so far. No undo takes this back.
    best: Option<usize>,
}

impl Packing<'_> {
    /// No more pieces than this can be added.
    fn room(&self) -> usize {
        (self.open / self.smallest).min(self.supply - self.pieces)
    }

    fn is_cut_off(&self) -> bool {
        self.best.is_some_and(|best| self.pieces + self.room() <= best)
    }
}

impl<'a> Search for Packing<'a> {
    type Choice = Placement;

    fn is_solution(&self) -> bool {
        // Base case: every cell is decided, and this packing beats all earlier ones.
        self.open == 0 && !self.is_cut_off()
    }

    fn choices(&self) -> impl Iterator<Item = Placement> + use<'a> {
        // Bound: offer nothing where no better packing can lie.
        self.covering.choices().take(if self.is_cut_off() { 0 } else { usize::MAX })
    }

    fn allows(&self, placement: Placement) -> bool {
        self.covering.allows(placement)
    }

    fn apply(&mut self, placement: Placement) {
        self.covering.apply(placement);
        let kind = self.covering.kind(placement);
        self.open -= kind.size();
        if kind.is_bare() { self.bare += 1 } else { self.pieces += 1 }
    }

    fn undo(&mut self, placement: Placement) {
        // A packing that is left behind becomes the one to beat.
        if self.is_solution() {
            self.best = Some(self.pieces);
        }
        self.covering.undo(placement);
        let kind = self.covering.kind(placement);
        self.open += kind.size();
        if kind.is_bare() { self.bare -= 1 } else { self.pieces -= 1 }
    }
}

impl Explain for Packing<'_> {
    type Event = Event;

    fn on_choice(&self, placement: Placement) -> Event {
        self.covering.on_choice(placement)
    }

    fn choice_marks(&self, placement: Placement) -> Vec<usize> {
        self.covering.choice_marks(placement)
    }

    // A cell can always stay bare, so only the bound ends a branch.
    fn on_dead_end(&self) -> Event {
        let best = self.given + self.best.unwrap_or(0);
        Event::CutOff { pieces: self.given + self.pieces, room: self.room(), best }
    }

    fn on_solution(&self) -> Event {
        Event::Packed { pieces: self.given + self.pieces, bare: self.bare }
    }

    fn solution_cost(&self) -> Option<u64> {
        Some((self.cells - self.pieces * self.smallest) as u64)
    }
}
