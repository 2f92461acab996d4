//! Looks for a *pocket*: a few cells that cannot all be covered, whatever lies on the rest.
//!
//! ```text
//! . . # # # #      This is the bottom right corner of a board. Some L-tromino fits over each cell.
//! . . . . a b      But the one over d takes two of a, b and c. If it leaves b or c, that cell is
//! . . . # c d      shut in. If it leaves a, that ends a straight passage, where no L fits.
//! ```
//!
//! A sweep that starts at the far end would meet this only after all its other choices, and then
//! try every one of those again. So before any sweep:
//!
//! 1. Where only one placement covers a cell, make it, and look again at the cells around it.
//! 2. Cover the cells near the outline and the holes with `front.rs`. A pocket leaves a cell bare.
//! 3. Around each cell that stayed bare, search ever larger windows. One with no cover is a proof.
//!
//! The work has a budget in proportion to the area, so a pocket can be missed, but never invented.

use std::sync::Arc;

use backtracking_core::{LimitError, Limits};

use super::front::Front;
use crate::board::Board;
use crate::fast::budget::Outcome;
use crate::fast::draft::Draft;
use crate::fast::layout::Layout;
use crate::kind::Kind;
use crate::obstacle::Obstacle;

/// A board of at most this area is settled by the sweep about as soon. So is one whose frontier is
/// at most this long.
const SMALL_AREA: usize = 64;
const SHORT_FRONTIER: usize = 8;

/// The work that each of the three steps may take: much for each of the first thousand cells, and
/// a little for every cell.
const WORK_PER_EARLY_CELL: u64 = 20_000;
const WORK_PER_CELL: u64 = 200;

/// About the most pieces that a repair lifts, before its cell is left bare.
const REACH: usize = 8;

const WINDOW_SIZES: [usize; 7] = [2, 4, 8, 16, 32, 64, 128];
const LONGEST_RIM: usize = 512;
const STEPS_PER_CELL: usize = 100;

/// The pieces that must be used may not cover more than the `free` cells.
pub(crate) fn find_pocket(board: &Board, free: &[usize], kinds: &[Kind]) -> Option<Obstacle> {
    if free.len() <= SMALL_AREA {
        return None;
    }
    let layout = Layout::new(board, free, kinds);
    if layout.span() <= SHORT_FRONTIER || !Draft::suits(&layout) {
        return None;
    }
    let area = free.len() as u64;
    let work = WORK_PER_EARLY_CELL * area.min(1000) + WORK_PER_CELL * area;
    let position = pocket_in(&layout, work, &Limits::none()).expect("there are no limits")?;
    Some(Obstacle::Pocket { cell: board.coordinates(layout.cells[position]?) })
}

/// A position in a pocket, if three steps of this much `work` find one.
pub(crate) fn pocket_in(
    layout: &Arc<Layout<'_>>,
    work: u64,
    limits: &Limits,
) -> Result<Option<usize>, LimitError> {
    let mut draft = Draft::new(layout);
    let rim = layout.rim();
    if let Some(position) = place_what_is_forced(&mut draft, &rim, work) {
        return Ok(Some(position));
    }
    let suspects = left_bare(draft.clone(), &rim, work, limits)?;
    draft.most_work = draft.work + work;
    // Small windows come first everywhere, so that one hard spot cannot use up the budget.
    for size in WINDOW_SIZES {
        for &suspect in &suspects {
            if draft.is_spent() {
                return Ok(None);
            }
            if draft.has_pocket(&[suspect], size, STEPS_PER_CELL * size, limits)? {
                return Ok(Some(suspect));
            }
        }
    }
    // Along a staircase, one piece can force the next all the way to the far corner. So the last
    // window is long and thin: the stretch of the rim that is nearest to the first suspect.
    let Some(&suspect) = suspects.first().filter(|_| !draft.is_spent()) else { return Ok(None) };
    let mut window = draft.nearest(&[suspect], usize::MAX);
    window.retain(|position| draft.is_empty(*position) && rim.binary_search(position).is_ok());
    window.truncate(LONGEST_RIM);
    let outcome = draft.cover(&window, STEPS_PER_CELL * window.len(), &mut |_| Some(0), limits)?;
    Ok(matches!(outcome, Outcome::Impossible).then_some(suspect))
}

/// Returns a position that is left with no placement, if there is one.
fn place_what_is_forced(draft: &mut Draft<'_>, rim: &[usize], work: u64) -> Option<usize> {
    let mut to_check = rim.to_vec();
    while let Some(position) = to_check.pop()
        && draft.work < work
    {
        if !draft.is_empty(position) {
            continue;
        }
        match draft.ways_to_cover(position)[..] {
            [] => return Some(position),
            [only] => {
                draft.put(only);
                let under: Vec<_> = draft.layout.positions(only).collect();
                to_check.extend(draft.nearest(&under, 6 * under.len()));
            }
            _ => {}
        }
    }
    None
}

/// The positions near the `rim` that a quick try does not cover.
fn left_bare(
    mut draft: Draft<'_>,
    rim: &[usize],
    work: u64,
    limits: &Limits,
) -> Result<Vec<usize>, LimitError> {
    let mut order = draft.nearest(rim, 3 * rim.len());
    order.sort_unstable();
    // Repairs stop when they have used up `work`. As much again is allowed for going on without
    // them.
    let most_work = draft.work + 2 * work;
    draft.most_work = draft.work + work;
    let mut front = Front::new(draft, &order, REACH);
    let mut bare = Vec::new();
    for &position in &order {
        if front.draft.work < most_work && !front.advance(position, limits)? {
            bare.push(position);
        }
    }
    Ok(bare)
}

impl Draft<'_> {
    /// Whether `steps` are enough to prove that the empty ones among the `size` positions nearest
    /// to `seeds` cannot all be covered.
    pub(crate) fn has_pocket(
        &mut self,
        seeds: &[usize],
        size: usize,
        steps: usize,
        limits: &Limits,
    ) -> Result<bool, LimitError> {
        let mut window = self.nearest(seeds, size);
        window.retain(|&position| self.is_empty(position));
        let outcome = self.cover(&window, steps, &mut |_| Some(0), limits)?;
        Ok(matches!(outcome, Outcome::Impossible))
    }
}
