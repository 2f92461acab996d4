//! Finds one tiling, by letting four methods take turns.
//!
//! | Method | Is quick on | If it fails |
//! | --- | --- | --- |
//! | the sweep | narrow boards | there is no tiling, unless it gave up |
//! | `fast/bands.rs` | rectangles, even with pieces that fit in few ways | nothing is known |
//! | `fast/local/plans.rs` | any outline and any supplies, if the pieces fit in many ways | nothing is known |
//! | `fast/restarts.rs` | boxes, and small boards with many different pieces | there is no tiling, unless it gave up |
//!
//! Each has a budget of steps, which grows from round to round. Once a survey has shown that the
//! exact cover of the restarts is the quicker search, the sweep loses its turns, unless its paths
//! merge well. After the last round the sweep or the restarts run to their end, so "no tiling" is
//! always proved. Dominoes alone need none of this: a matching settles them.

use std::cell::Cell;
use std::sync::Arc;

use super::Puzzle;
use super::budgets::*;
use super::plan::{Method, Plan, has_copies, merges_well};
use crate::fast::budget::{Outcome, UNBOUNDED, merge_sweep, sweep};
use crate::fast::layout::{Layout, Patch, join};
use crate::fast::{
    bands::in_bands,
    local::Attempts,
    restarts::{MANY_KINDS, solve_by_restarts},
};
use crate::fast::{exact::is_small, regions::independent_parts, symmetry::Symmetries};
use crate::{BigUint, Kind, LimitError, Limits, Tiling};

/// A method and its budget.
#[derive(Clone, Copy)]
enum Turn {
    Bands(u64),
    Sweep(u64),
    Merge(u64),
    Repairs(u64),
    Restarts(u64),
}

impl Puzzle {
    /// One tiling, if there is any. It need not be the first of the list.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn solve(&self, limits: &Limits) -> Result<Option<Tiling>, LimitError> {
        if self.obstacle().is_some() {
            return Ok(None);
        }
        if let Some(dominoes) = self.dominoes() {
            let tiling = dominoes.covering(limits)?;
            // On a small board the sweep gives the picture that a reader would find by hand.
            if tiling.is_none() || dominoes.most_frontiers() > FEW_FRONTIERS {
                return Ok(tiling.map(|edges| dominoes.tiling(&edges)));
            }
        }
        self.solve_by(all_turns, limits)
    }

    /// Whether a short search finds a tiling. It is bounded by steps, so the answer is the same on
    /// every machine. There may be a tiling even if it finds none.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn is_soon_solved(&self, limits: &Limits) -> Result<bool, LimitError> {
        Ok(!self.is_ruled_out(limits)? && self.solve_by(brief_turns, limits)?.is_some())
    }

    /// Lets the methods take their `turns` on each part of the board. `None` if one stays untiled.
    fn solve_by(
        &self,
        turns: fn(&Layout<'_>) -> Vec<Turn>,
        limits: &Limits,
    ) -> Result<Option<Tiling>, LimitError> {
        let Self { board, kinds, .. } = self;
        let mut patches = Vec::new();
        for cells in independent_parts(board, &board.free_cells(), kinds) {
            let layout = Layout::new(board, &cells, kinds);
            let Some(found) = take_turns(&layout, &turns(&layout), limits)? else {
                return Ok(None);
            };
            patches.extend(found);
        }
        Ok(Some(join(board, kinds, &patches)))
    }
}

/// The turns of all the rounds, and then those that run to their end.
fn all_turns(layout: &Layout<'_>) -> Vec<Turn> {
    let (steps, work) = (steps_for(layout), work_for(layout));
    let round = |steps, work| {
        [Turn::Bands(steps), Turn::Sweep(steps), Turn::Restarts(work), Turn::Repairs(work)]
    };
    let mut turns = Vec::new();
    if has_copies(layout) {
        if is_small(layout) {
            turns.extend(round(steps / GLANCE, work / GLANCE));
        }
        for times in ROUNDS {
            turns.extend(is_small(layout).then_some(Turn::Merge(times * steps)));
            turns.extend(round(times * steps, times * work));
        }
    } else {
        // Each choice matters all over the board, so no repair is local.
        turns.push(Turn::Sweep(steps));
    }
    // Restarts still give up if their table is too large, but a sweep without a budget never does.
    turns.extend([Turn::Restarts(UNBOUNDED), Turn::Sweep(UNBOUNDED)]);
    turns
}

/// One turn for each method, with budgets that stay small on any board.
fn brief_turns(layout: &Layout<'_>) -> Vec<Turn> {
    let steps = BRIEF_ROUND * steps_for(layout).min(STEPS);
    let repairs = Turn::Repairs(BRIEF_ROUND * WORK);
    let restarts =
        Turn::Restarts(BRIEF_RESTART_WORK / layout.area.max(1) as u64 * WORK_PER_RESTART_STEP);
    vec![Turn::Bands(steps), Turn::Sweep(steps), repairs, restarts]
}

/// The first tiling that a turn finds. `None` if one proves that there is none, or if all give up.
fn take_turns<'a>(
    layout: &Arc<Layout<'a>>,
    turns: &[Turn],
    limits: &Limits,
) -> Result<Option<Vec<Patch<'a>>>, LimitError> {
    // Repairs go on with new plans from one turn to the next.
    let mut attempts = Attempts::new(layout);
    let mut is_exact = None;
    for &turn in turns {
        let outcome = match turn {
            Turn::Bands(_) if !suits_bands(layout) => continue,
            Turn::Bands(steps) => match in_bands(layout, steps, limits)? {
                Some(bands) => return Ok(Some(bands)),
                None => continue,
            },
            Turn::Sweep(steps) | Turn::Merge(steps)
                if is_exact == Some(true) && steps < UNBOUNDED && !merges_well(layout) =>
            {
                continue;
            }
            Turn::Sweep(steps) => sweep(layout, 1, &Cell::new(steps), limits)?,
            // A count finds no tiling, but it may show far sooner than a sweep that there is none.
            Turn::Merge(steps) => match merge_sweep(layout, steps, limits) {
                Ok(Some(count)) if count == BigUint::ZERO => Outcome::Impossible,
                Ok(_) | Err(LimitError::Memory) => continue,
                Err(limit) => return Err(limit),
            },
            Turn::Repairs(work) => {
                attempts.tiling(work, limits)?.map_or(Outcome::GaveUp, Outcome::Found)
            }
            Turn::Restarts(work) => {
                let suits = is_exact.map_or_else(|| suits_restarts(layout, limits), Ok)?;
                is_exact = Some(suits);
                let steps = match (suits, work) {
                    (true, UNBOUNDED) => UNBOUNDED,
                    (false, UNBOUNDED) => continue,
                    // In a box, a survey of the sweep may die out early, and so make it look small.
                    _ if suits || !layout.is_flat() => work / WORK_PER_RESTART_STEP,
                    // Among many kinds of piece they may still win, and so get a small share.
                    _ if layout.kinds.len() >= MANY_KINDS => work / WORK_PER_RESTART_STEP / GLANCE,
                    _ => continue,
                };
                solve_by_restarts(layout, steps, limits)?
            }
        };
        match outcome {
            Outcome::Found(placements) => return Ok(Some(vec![(Arc::clone(layout), placements)])),
            Outcome::Impossible => break,
            Outcome::GaveUp => {}
        }
    }
    Ok(None)
}

fn suits_bands(layout: &Layout<'_>) -> bool {
    let is_wide = layout.corner[2] + 1 > NARROW_FOR_BANDS && layout.board.layers() == 1;
    // Bands are solved apart, so they could not share a fixed supply.
    is_wide && !layout.kinds.iter().any(Kind::is_limited)
}

/// Whether restarts are a better last resort than the sweep, which remembers its dead ends. That
/// memory is of little use when every piece is limited, as few paths leave the same pieces.
fn suits_restarts(layout: &Arc<Layout<'_>>, limits: &Limits) -> Result<bool, LimitError> {
    let all_are_limited = layout.kinds.iter().all(|kind| kind.is_limited() || kind.is_bare());
    let plan = Plan::new(Symmetries::none(layout), limits)?;
    Ok(matches!(plan.method, Method::Exact(_)) || all_are_limited && plan.sweep_steps > SHORT_SWEEP)
}

/// Whether bands or repairs find a tiling with the budgets of the first round.
pub(super) fn is_easy(layout: &Arc<Layout<'_>>, limits: &Limits) -> Result<bool, LimitError> {
    let turns = [Turn::Bands(steps_for(layout)), Turn::Repairs(work_for(layout))];
    Ok(take_turns(layout, &turns, limits)?.is_some())
}

/// The work that repairs get in the first round.
fn work_for(layout: &Layout<'_>) -> u64 {
    WORK + WORK_PER_POSITION * layout.cells.len() as u64
}

/// The placements that a sweep gets in the first round.
pub(super) fn steps_for(layout: &Layout<'_>) -> u64 {
    let slowness = 1 + layout.orientations.len() as u64 / ORIENTATIONS_PER_STEP;
    STEPS / slowness + STEPS_PER_POSITION * layout.cells.len() as u64
}
