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
//! That is an exact cover, as in `fast/exact.rs`. The window's cells must be covered once, and those
//! around it at most once. The time is exponential in the window, so the search has a budget.

use std::cell::Cell;
use std::ops::ControlFlow;

use backtracking_core::{LimitError, Limits, visit};
use exact_cover::ExactCover;
use itertools::Itertools;

use crate::fast::budget::{Budget, Outcome};
use crate::fast::draft::{Draft, UNMARKED};
use crate::fast::layout::Placement;
use crate::fast::steering::Steered;

/// The work of listing one cell of a placement, and of a step beside its look at each cell.
const WORK_PER_LISTING: u64 = 16;
const WORK_PER_STEP: u64 = 100;

impl Draft<'_> {
    /// Looks for a cover of the empty positions of `window`, in at most `steps` placements. It tries
    /// the placements of lowest `cost` first, and never those that have none. The draft stays as it is.
    pub(super) fn cover(
        &mut self,
        window: &[usize],
        steps: usize,
        cost: &mut dyn FnMut(Placement) -> Option<u64>,
        limits: &Limits,
    ) -> Result<Outcome, LimitError> {
        let (ways, options, cells) = self.options_for(window, cost);
        let needs = (0..cells).map(|cell| usize::from(cell < window.len())..=1);
        let supplies = (0..self.layout.kinds.len()).map(|kind| 0..=self.stock.most_to_take(kind));
        let Ok(problem) = ExactCover::new(supplies.chain(needs), options) else {
            return Ok(Outcome::GaveUp);
        };
        // The budget of work bounds the table, and the memory limit must not change a tiling.
        let search = problem.search(&limits.clone().with_memory(usize::MAX))?;
        let step_work = WORK_PER_STEP + cells as u64;
        let steps = (self.most_work.saturating_sub(self.work) / step_work).min(steps as u64);
        let left = Cell::new(steps);
        let flow = visit(&mut Steered { search, by: Budget(&left) }, limits, |_, path| {
            let pieces = path.iter().map(|choice| ways[choice.option()]).collect_vec();
            // Each kind keeps to its supply, but together they may leave no room for what is owed.
            match self.stock.has_all(pieces.iter().map(|&piece| self.layout.kind_of(piece))) {
                true => ControlFlow::Break(pieces),
                false => ControlFlow::Continue(()),
            }
        })?;
        self.work += (steps - left.get()) * step_work;
        let failure = if left.get() == 0 { Outcome::GaveUp } else { Outcome::Impossible };
        Ok(flow.break_value().map_or(failure, Outcome::Found))
    }

    /// The placements that touch `window`, the items of each, and how many cells they reach. The
    /// items are the kinds, then the window's cells, and then those around it.
    fn options_for(
        &mut self,
        window: &[usize],
        cost: &mut dyn FnMut(Placement) -> Option<u64>,
    ) -> (Vec<Placement>, Vec<Vec<usize>>, usize) {
        // List each placement once: at the first of the window's cells that it covers. The earlier
        // cells are marked, so a placement that covers a marked one is listed already.
        let mut ranked = Vec::new();
        for (cell, &position) in window.iter().enumerate() {
            for way in self.ways_to_cover(position) {
                if self.layout.positions(way).all(|under| self.marks[under] == UNMARKED) {
                    ranked.extend(cost(way).map(|cost| (cost, way)));
                }
            }
            self.marks[position] = cell;
        }
        let ways = ranked.into_iter().sorted_unstable().map(|(_, way)| way).collect_vec();

        // Number the cells around the window as they turn up.
        let mut numbered = window.to_vec();
        let mut options = Vec::new();
        for &way in &ways {
            let mut items = vec![self.layout.kind_of(way)];
            for position in self.layout.positions(way) {
                if self.marks[position] == UNMARKED {
                    self.marks[position] = numbered.len();
                    numbered.push(position);
                }
                items.push(self.layout.kinds.len() + self.marks[position]);
                self.work += WORK_PER_LISTING;
            }
            options.push(items);
        }
        numbered.iter().for_each(|&position| self.marks[position] = UNMARKED);
        (ways, options, numbered.len())
    }
}
