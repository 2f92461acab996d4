//! The most pieces that fit: a good packing from below, and a proof from above.
//!
//! For dominoes alone, that is a largest matching. Other pieces take these steps, whose files are
//! in `fast/pack/`. Each is taken only if those before it have not settled the matter:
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

use itertools::Itertools;

use super::Puzzle;
use super::budgets::{FEW_FRONTIERS, SHORT_SEARCH};
use crate::fast::layout::{Layout, join};
use crate::fast::pack::{blocks, bounds::Bounds, complete::Part, repair, signs};
use crate::fast::regions::independent_parts;
use crate::{Board, Cell, Kind, LimitError, Limits, Supply, Tiling, Unproved};

impl Puzzle {
    /// The most pieces that fit. They need not cover the board, and fixed supplies are upper limits.
    ///
    /// # Errors
    /// If a limit is reached. The error holds the best packing so far.
    pub fn pack(&self, limits: &Limits) -> Result<Tiling, Unproved<Tiling>> {
        if let Some(dominoes) = self.dominoes() {
            let packing = dominoes.pack(limits)?;
            // On a small board the general search gives the picture that a reader would find by
            // hand. To prove it the best, it may sweep once for each bare cell.
            let bare = packing.grid().cells().iter().filter(|&&cell| cell == Cell::Bare).count();
            if dominoes.most_frontiers().saturating_mul(bare + 1) > FEW_FRONTIERS {
                return Ok(packing);
            }
        }
        pack_by(&self.board, &self.kinds, limits, &|part| start(part, SHORT_SEARCH, limits))
    }
}

/// Takes the step `start` on each part of the board, and then searches to the end.
pub(super) fn pack_by(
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
        outcome = parts.iter_mut().try_for_each(|part| part.search(u64::MAX, limits));
    }
    let patches = parts.into_iter().map(|part| (part.layout, part.best)).collect_vec();
    let packing = join(board, kinds, &patches);
    match outcome {
        Ok(()) => Ok(packing),
        Err(limit) => Err(Unproved::new(limit, Some(packing))),
    }
}

/// Steps 1 to 4.
pub(super) fn start(
    part: &mut Part<'_>,
    short_search: u64,
    limits: &Limits,
) -> Result<(), LimitError> {
    part.search(short_search, limits)?;
    if part.is_settled() {
        return Ok(());
    }
    bound(part);
    if part.is_settled() {
        return Ok(());
    }
    let from_blocks = repair::filled(&part.layout, &blocks::lay(&part.layout, limits)?);
    let searched = repair::filled(&part.layout, &part.best);
    let is_better = from_blocks.piece_count() > searched.piece_count();
    let mut draft = if is_better { from_blocks } else { searched };
    let outcome = repair::improve(&mut draft, part.most, limits);
    part.best = draft.placements();
    outcome
}

/// Step 2.
pub(super) fn bound(part: &mut Part<'_>) {
    let layout = &part.layout;
    let points = layout.free_positions().map(|position| layout.point(position)).collect_vec();
    let bounds = Bounds::new(layout, |kind| kind.supply);
    part.most = part.most.min(bounds.most_pieces(&points));
    let bare = signs::least_bare(layout, bounds.palette.period);
    part.most = part.most.min(bounds.most_by_area(points.len() - bare));
    part.weighings = bounds.tightest(&points);
}
