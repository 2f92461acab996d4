//! Finds one tiling, by letting four methods take turns.
//!
//! | Method | Is quick on | If it fails |
//! | --- | --- | --- |
//! | the sweep | narrow boards | there is no tiling, unless it gave up |
//! | `bands.rs` | rectangles, even with pieces that fit in few ways | nothing is known |
//! | `local/plans.rs` | any outline and any supplies, if the pieces fit in many ways | nothing is known |
//! | `restarts.rs` | small boards with many different pieces | there is no tiling, unless it gave up |
//!
//! Each has a budget of steps, which grows from round to round. After the last round the sweep or
//! the restarts run to their end, so "no tiling" is always proved.

use std::cell::Cell;
use std::sync::Arc;

use backtracking_core::{LimitError, Limits};

use super::bands::in_bands;
use super::budget::{Outcome, UNBOUNDED, sweep};
use super::layout::{Layout, Patch, join};
use super::local::Attempts;
use super::regions::independent_parts;
use super::restarts::{solve_by_restarts, suits_restarts};
use crate::board::Board;
use crate::kind::Kind;
use crate::tiling::Tiling;

/// The budgets of each round, as multiples of those below.
const ROUNDS: [u64; 4] = [1, 4, 16, 64];

/// The placements of a sweep: this many, and more for each position.
const STEPS: u64 = 500_000;
const STEPS_PER_POSITION: u64 = 4;

/// The most positions of a small board.
const SMALL_SWEEP: usize = 160;

/// The cells that repairs look at: this many, and more for each position.
const WORK: u64 = 20_000_000;
const WORK_PER_POSITION: u64 = 2_000;

/// With so many kinds of piece, restarts take part in every round.
const MANY_KINDS: usize = 6;

pub(crate) fn solve(
    board: &Board,
    kinds: &[Kind],
    limits: &Limits,
) -> Result<Option<Tiling>, LimitError> {
    let mut patches = Vec::new();
    for cells in independent_parts(board, &board.free_cells(), kinds) {
        match solve_part(Layout::new(board, &cells, kinds), limits)? {
            Some(solved) => patches.extend(solved),
            None => return Ok(None),
        }
    }
    Ok(Some(join(board, kinds, &patches)))
}

/// Whether some piece may be used more than once. If not, each choice matters all over the board,
/// and no repair is local.
pub(super) fn has_copies(layout: &Layout<'_>) -> bool {
    layout.kinds.iter().any(|kind| !kind.is_bare() && kind.most() > 1)
}

/// Whether bands or repairs find a tiling with the budgets of the first round.
pub(super) fn is_easy(layout: &Arc<Layout<'_>>, limits: &Limits) -> Result<bool, LimitError> {
    Ok(in_bands(layout, steps_for(layout), limits)?.is_some()
        || Attempts::new(layout).tiling(work_for(layout), 1, limits)?.is_some())
}

/// The work that repairs get in the first round.
fn work_for(layout: &Layout<'_>) -> u64 {
    WORK + WORK_PER_POSITION * layout.cells.len() as u64
}

/// The placements that a sweep gets in the first round.
pub(super) fn steps_for(layout: &Layout<'_>) -> u64 {
    // With many orientations to try, each placement takes longer to find.
    let slowness = 1 + layout.orientations.len() as u64 / 32;
    STEPS / slowness + STEPS_PER_POSITION * layout.cells.len() as u64
}

fn solve_part<'a>(
    layout: Arc<Layout<'a>>,
    limits: &Limits,
) -> Result<Option<Vec<Patch<'a>>>, LimitError> {
    let mut attempts = Attempts::new(&layout);
    let mut outcome = Outcome::GaveUp;
    // The rounds are skipped altogether unless some piece has copies.
    for &round in ROUNDS.iter().filter(|_| has_copies(&layout)) {
        let steps = round * steps_for(&layout);
        if let Some(bands) = in_bands(&layout, steps, limits)? {
            return Ok(Some(bands));
        }
        outcome = sweep(&layout, 1, &Cell::new(steps), limits)?;
        let work = round * work_for(&layout);
        if matches!(outcome, Outcome::GaveUp)
            && let Some(placements) = attempts.tiling(work, round.isqrt() as usize, limits)?
        {
            outcome = Outcome::Found(placements);
        }
        // With few kinds of piece, restarts seldom win, and would hold up the next round's repairs.
        let is_last = Some(&round) == ROUNDS.last();
        if matches!(outcome, Outcome::GaveUp) && (is_last || layout.kinds.len() >= MANY_KINDS) {
            outcome = solve_by_restarts(&layout, steps / 8, limits)?;
        }
        if !matches!(outcome, Outcome::GaveUp) {
            break;
        }
    }
    if !has_copies(&layout) {
        // The sweep soon finds most small boards' tilings, and seldom those of a larger one.
        let round = if layout.cells.len() <= SMALL_SWEEP { ROUNDS[2] } else { ROUNDS[0] };
        outcome = sweep(&layout, 1, &Cell::new(round * steps_for(&layout)), limits)?;
    }
    // If all have given up, run one search to its end. Restarts still give up if their table is too
    // large, but a sweep without a budget never does.
    if matches!(outcome, Outcome::GaveUp) && suits_restarts(&layout, limits)? {
        outcome = solve_by_restarts(&layout, UNBOUNDED, limits)?;
    }
    if matches!(outcome, Outcome::GaveUp) {
        outcome = sweep(&layout, 1, &Cell::new(UNBOUNDED), limits)?;
    }
    Ok(match outcome {
        Outcome::Found(placements) => Some(vec![(layout, placements)]),
        Outcome::Impossible | Outcome::GaveUp => None,
    })
}
