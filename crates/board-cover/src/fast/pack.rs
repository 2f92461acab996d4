//! The most pieces that fit, by branch and bound.
//!
//! A bare cell is treated as one more piece, of one cell, so the tiling searches serve unchanged.
//! The cost is *waste*: bare cells, and what a piece covers beyond the size of the smallest. So a
//! packing's waste is the area less that size for each piece, and the least waste means the most
//! pieces. For L-trominoes on 3 by 3:
//!
//! 1. Pack greedily. That places 2 pieces and wastes 3 cells.
//! 2. By area alone 3 pieces would fit, with no waste. So search with a target of 0, and turn back
//!    wherever the waste must come out higher: here, at the first bare cell.
//! 3. That round finds nothing. The next target would be 3, which the greedy packing already
//!    meets. So 2 is the most.
//!
//! There is one round for each piece that the greedy packing may be short of. A round can take
//! time exponential in the narrow side, as a count does.

use std::ops::ControlFlow;

use backtracking_core::{Bounded, Keyed, Limits, Search, Unproved, minimize_keyed, visit};
use itertools::Itertools;

use super::fastest::with_search;
use super::layout::{Layout, Placement, join, placements};
use super::regions::independent_parts;
use crate::board::Board;
use crate::kind::Kind;
use crate::tiling::Tiling;

pub(crate) fn pack(
    board: &Board,
    kinds: &[Kind],
    limits: &Limits,
) -> Result<Tiling, Unproved<Tiling>> {
    // Cells that no piece can reach stay bare anyway. Without them the bound by area is tighter.
    let mut kinds = kinds.iter().filter(|kind| !kind.is_bare()).cloned().collect_vec();
    let (reachable, _) = Layout::whole(board, &kinds).split_by_reach();
    let board = &board.clone().with_optional(|_| true);
    kinds.push(Kind::bare());
    let kinds = &kinds;

    let mut patches = Vec::new();
    for cells in independent_parts(board, &reachable, kinds) {
        let layout = Layout::new(board, &cells, kinds);
        match with_search!(&layout, None, |search| Packing::new(search, &layout).best(limits)) {
            Ok(best) => patches.push((layout, best)),
            Err(stopped) => {
                patches.push((layout, stopped.best.unwrap_or_default()));
                return Err(Unproved::new(stopped.limit, Some(join(board, kinds, &patches))));
            }
        }
    }
    Ok(join(board, kinds, &patches))
}

/// Adds a cost to a tiling search whose last kind is the bare cell.
struct Packing<'a, S> {
    search: S,
    layout: &'a Layout<'a>,
    /// The real kinds, smallest first.
    by_size: Vec<usize>,
    /// The size of the smallest real kind.
    smallest: usize,
    /// The copies of each kind that may still be used.
    supply: Vec<usize>,
    /// The cells that are neither covered nor left bare yet.
    empty: usize,
    waste: usize,
    /// The waste that this round looks for. Earlier rounds have ruled out any less.
    target: Option<usize>,
}

impl<'a, S: Keyed<Choice: Into<Placement>>> Packing<'a, S> {
    fn new(search: S, layout: &'a Layout<'a>) -> Self {
        let real_kinds = 0..layout.kinds.len() - 1;
        let by_size = real_kinds.sorted_by_key(|&kind| layout.kinds[kind].size()).collect_vec();
        let smallest = layout.kinds[by_size[0]].size();
        let supply = layout.kinds.iter().map(Kind::most).collect();
        let empty = layout.cells.iter().flatten().count();
        Self { search, layout, by_size, smallest, supply, empty, waste: 0, target: None }
    }

    /// Aims at the least conceivable waste first, and then at ever more. A tight target prunes far
    /// harder than the best packing so far would.
    fn best(mut self, limits: &Limits) -> Result<Vec<Placement>, Unproved<Vec<Placement>>> {
        // The bare cell is tried last, so with no target the first solution is the greedy one.
        let first = visit(&mut self, limits, |state, path| {
            ControlFlow::Break((state.waste, placements(path).collect_vec()))
        })?;
        let (greedy_waste, greedy) = first.break_value().expect("a cell can always stay bare");
        for target in (self.least_waste()..greedy_waste).step_by(self.smallest) {
            self.target = Some(target);
            match minimize_keyed(&mut self, limits) {
                Ok(None) => {}
                Ok(Some(best)) => return Ok(placements(&best.path).collect()),
                Err(stopped) => return Err(Unproved::new(stopped.limit, Some(greedy))),
            }
        }
        Ok(greedy)
    }

    /// The waste if the empty cells could be filled with the smallest pieces, whatever their shape.
    fn least_waste(&self) -> usize {
        let mut room = self.empty;
        let mut pieces = 0;
        for &kind in &self.by_size {
            let size = self.layout.kinds[kind].size();
            let fitting = self.supply[kind].min(room / size);
            room -= fitting * size;
            pieces += fitting;
        }
        self.waste + self.empty - pieces * self.smallest
    }

    /// The kind that a choice places, its size and its waste.
    fn measure(&self, choice: S::Choice) -> (usize, usize, usize) {
        let kind = self.layout.kind_of(choice.into());
        let size = self.layout.kinds[kind].size();
        let is_bare_cell = kind == self.by_size.len();
        let waste = if is_bare_cell { 1 } else { size - self.smallest };
        (kind, size, waste)
    }
}

impl<'a, S: Keyed<Choice: Into<Placement>>> Search for Packing<'a, S> {
    type Choice = S::Choice;

    fn choices(&self) -> impl Iterator<Item = S::Choice> + use<'a, S> {
        // Bound: offer nothing once the target is out of reach.
        let is_on_target = self.target.is_none_or(|target| self.least_waste() <= target);
        self.search.choices().take(if is_on_target { usize::MAX } else { 0 })
    }

    fn allows(&self, choice: S::Choice) -> bool {
        self.search.allows(choice)
    }

    fn apply(&mut self, choice: S::Choice) {
        let (kind, size, waste) = self.measure(choice);
        self.search.apply(choice);
        self.supply[kind] -= 1;
        self.empty -= size;
        self.waste += waste;
    }

    fn undo(&mut self, choice: S::Choice) {
        let (kind, size, waste) = self.measure(choice);
        self.waste -= waste;
        self.empty += size;
        self.supply[kind] += 1;
        self.search.undo(choice);
    }

    fn is_solution(&self) -> bool {
        // Unlike a tiling, a packing may leave pieces over.
        self.empty == 0 && self.target.is_none_or(|target| self.waste <= target)
    }
}

impl<S: Keyed<Choice: Into<Placement>>> Bounded for Packing<'_, S> {
    fn cost(&self) -> u64 {
        self.waste as u64
    }

    fn lower_bound(&self) -> u64 {
        // Nothing beats the target, so the first packing that meets it ends the round.
        self.least_waste().max(self.target.unwrap_or(0)) as u64
    }
}

impl<S: Keyed<Choice: Into<Placement>>> Keyed for Packing<'_, S> {
    type Key = S::Key;

    fn key(&self) -> S::Key {
        self.search.key()
    }

    fn level(&self) -> usize {
        self.search.level()
    }

    fn key_bytes(&self) -> usize {
        self.search.key_bytes()
    }
}
