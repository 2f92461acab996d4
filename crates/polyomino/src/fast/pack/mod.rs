//! The most pieces that fit: a good packing from below, and a proof from above.
//!
//! Each step is taken only if those before it have not settled the matter:
//!
//! 1. `complete.rs` packs greedily, and searches for a short while. That settles small boards.
//! 2. `bounds.rs` and `signs.rs` show by weights on the cells that no more than so many pieces fit.
//! 3. `blocks.rs` puts a packing together from small rectangles.
//! 4. `repair.rs` herds the bare cells together, until there is room for another piece.
//! 5. `complete.rs` searches to the end, for a better packing or the proof that there is none.
//!
//! Steps 3 and 4 pack a few cells at a time with `window.rs`, and hold their work in a `fast/draft.rs`.
//!
//! For L-trominoes on 23 by 23 the area allows 176 pieces. The blocks have as many, so that is
//! proved to be the most. Only step 5 can take exponential time.

mod blocks;
mod bounds;
mod complete;
mod repair;
mod signs;
#[cfg(test)]
mod tests;
mod window;

use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Unproved};
use itertools::Itertools;

use self::bounds::{Bounds, Weighing};
use super::layout::{Layout, Placement, join};
use super::regions::independent_parts;
use crate::board::Board;
use crate::kind::{Kind, Supply};
use crate::tiling::Tiling;

/// The pieces and bare cells that the first, short search may place.
const SHORT_SEARCH: u64 = 300_000;

pub(crate) fn pack(
    board: &Board,
    kinds: &[Kind],
    limits: &Limits,
) -> Result<Tiling, Unproved<Tiling>> {
    pack_by(board, kinds, limits, &|part| part.start(SHORT_SEARCH, limits))
}

/// Takes the step `start` on each part of the board, and then searches to the end.
fn pack_by(
    board: &Board,
    kinds: &[Kind],
    limits: &Limits,
    start: &dyn Fn(&mut Part<'_>) -> Result<(), LimitError>,
) -> Result<Tiling, Unproved<Tiling>> {
    let mut kinds = kinds.iter().filter(|kind| !kind.is_bare()).cloned().collect_vec();
    // A packing may leave pieces over, so none is owed.
    for kind in &mut kinds {
        kind.supply = kind.supply.map(|supply| Supply { least: 0, ..supply });
    }
    // Cells that no piece can reach stay bare anyway. Without them the bounds are tighter.
    let (reachable, _) = Layout::whole(board, &kinds).split_by_reach();
    let board = &board.clone().with_optional(|_| true);
    kinds.push(Kind::bare());
    let kinds = &kinds;

    let groups = independent_parts(board, &reachable, kinds);
    let groups = groups.iter().filter(|cells| !cells.is_empty());
    let mut parts = groups.map(|cells| Part::new(Layout::new(board, cells, kinds))).collect_vec();
    // Every part gets a good packing before any gets a long search, in case a limit ends that.
    let mut outcome = parts.iter_mut().try_for_each(start);
    if outcome.is_ok() {
        outcome = parts.iter_mut().try_for_each(|part| complete::search(part, u64::MAX, limits));
    }
    let patches = parts.into_iter().map(|part| (part.layout, part.best)).collect_vec();
    let packing = join(board, kinds, &patches);
    match outcome {
        Ok(()) => Ok(packing),
        Err(limit) => Err(Unproved::new(limit, Some(packing))),
    }
}

/// What is known about one part of the board. The last kind of its layout is the bare cell.
struct Part<'a> {
    layout: Arc<Layout<'a>>,
    /// The pieces of the best packing so far.
    best: Vec<Placement>,
    /// It is proved that no more pieces fit.
    most: usize,
    /// The colourings that are worth watching during a search.
    weighings: Vec<Weighing>,
}

impl<'a> Part<'a> {
    fn new(layout: Arc<Layout<'a>>) -> Self {
        Self { layout, best: Vec::new(), most: usize::MAX, weighings: Vec::new() }
    }

    fn is_settled(&self) -> bool {
        self.best.len() == self.most
    }

    /// Steps 1 to 4.
    fn start(&mut self, short_search: u64, limits: &Limits) -> Result<(), LimitError> {
        complete::search(self, short_search, limits)?;
        if self.is_settled() {
            return Ok(());
        }
        self.bound();
        if self.is_settled() {
            return Ok(());
        }
        let from_blocks = repair::filled(&self.layout, &blocks::lay(&self.layout, limits)?);
        let searched = repair::filled(&self.layout, &self.best);
        let is_better = from_blocks.piece_count() > searched.piece_count();
        let mut draft = if is_better { from_blocks } else { searched };
        let outcome = repair::improve(&mut draft, self.most, limits);
        self.best = draft.placements();
        outcome
    }

    /// Step 2.
    fn bound(&mut self) {
        let layout = &self.layout;
        let free = (0..layout.cells.len()).filter(|&position| layout.is_free(position));
        let points = free.map(|position| layout.point(position)).collect_vec();
        let bounds = Bounds::new(layout, |kind| kind.supply);
        self.most = self.most.min(bounds.most_pieces(&points));
        let bare = signs::least_bare(layout, bounds.palette.period);
        self.most = self.most.min(bounds.most_by_area(points.len() - bare));
        self.weighings = bounds.tightest(&points);
    }
}
