//! Counts tilings in the cheapest way that the puzzle allows.
//!
//! Merging equal frontiers (`frontier.rs`) is usually best: it finds the 2,033,502,499,954 tilings
//! of 12 by 12 by L-trominoes without meeting one of them. But with each of the twelve pentominoes
//! used once, two paths must also have used the same pieces, which is rare. Then it is cheaper to
//! meet the tilings one by one, on all threads and with no table of counts. By symmetry, only a
//! quarter of the 9,356 on 6 by 10 need be met.
//!
//! The time to meet them can be estimated (`plan.rs`), and the time to merge cannot. So merging
//! goes first, with a small part of that time. If it runs out of steps or of memory, little is lost.

use std::sync::Arc;

use backtracking_core::arithmetic::product;
use backtracking_core::{BigUint, LimitError, Limits, Shard, Share};
use itertools::{Itertools, iproduct};

use super::budget::UNBOUNDED;
use super::exact::is_small;
use super::guide::with_guide;
use super::layout::{Layout, Placement};
use super::list::Listing;
use super::merge::{merge, merge_for_a_moment, merge_sweep};
use super::plan::{Method, Plan};
use super::regions::independent_parts;
use super::symmetry::Symmetries;
use crate::board::Board;
use crate::kind::Kind;

/// Merging gets one step for this many of the plan's. Its steps are slower, as each fills a table.
const STEPS_PER_MERGE: f64 = 64.0;

/// It gets this many more for each tiling, since many tilings are a sign that many paths meet.
const MERGES_PER_TILING: f64 = 4.0;

/// With more tilings than this, it is better to report a full memory than to meet them one by one.
const TOO_MANY_TO_MEET: f64 = 1e9;

pub(crate) fn count(
    board: &Board,
    kinds: &[Kind],
    up_to_symmetry: bool,
    shard: Shard,
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    if shard == Shard::WHOLE && !up_to_symmetry {
        return part_by_part(board, kinds, limits);
    }
    let listing = Listing::new(board, kinds, up_to_symmetry);
    let Listing { layout, symmetries } = &listing;
    let plan = if shard == Shard::WHOLE {
        Plan::new(layout, symmetries, limits)?
    } else {
        // A shard is a stretch of the list, so it must come from the list's own search.
        Plan::for_list(layout, symmetries, shard, limits)?
    };
    // Only a whole tiling can be compared with its mirror images, and only a sweep can merge.
    if !up_to_symmetry && let Method::Sweep(guided) = &plan.method {
        let merged = with_guide!(guided.clone(), layout, None, |search| {
            merge(Share::new(search, shard, limits)?, steps_to_merge(&plan), limits)
        });
        if let Some(count) = forgive_full_memory(merged, &plan)? {
            return Ok(count);
        }
    }
    listing.add_up(plan.method, shard, limits, &|tiling| symmetries.keeps(tiling).into())
}

fn part_by_part(board: &Board, kinds: &[Kind], limits: &Limits) -> Result<BigUint, LimitError> {
    let Some(kinds) = kinds_that_matter(board, kinds, limits)? else { return Ok(BigUint::ZERO) };
    let mut counts = Vec::new();
    for cells in independent_parts(board, &board.free_cells(), &kinds) {
        let count = count_part(Layout::new(board, &cells, &kinds), limits)?;
        if count == BigUint::ZERO {
            return Ok(count);
        }
        counts.push(count);
    }
    product(counts, limits)
}

fn count_part(layout: Arc<Layout<'_>>, limits: &Limits) -> Result<BigUint, LimitError> {
    // An easy puzzle is not worth a plan, and a large one can only be merged.
    let merged = if is_small(&layout) {
        merge_for_a_moment(&layout, limits)?
    } else {
        merge_sweep(&layout, UNBOUNDED, limits)?
    };
    if let Some(count) = merged {
        return Ok(count);
    }
    let listing = Listing { symmetries: Symmetries::of(&layout), layout };
    let Listing { layout, symmetries } = &listing;
    let plan = Plan::by_survey(layout, symmetries, limits)?;
    let merged = merge_sweep(layout, steps_to_merge(&plan), limits);
    if let Some(count) = forgive_full_memory(merged, &plan)? {
        return Ok(count);
    }
    listing.add_up(plan.method, Shard::WHOLE, limits, &|tiling| symmetries.weight(tiling))
}

fn steps_to_merge(plan: &Plan<'_>) -> u64 {
    // An infinite number becomes the largest there is.
    (plan.sweep_steps / STEPS_PER_MERGE + plan.tree.tilings * MERGES_PER_TILING) as u64
}

/// Takes a full memory as giving up, and not as an error, if the tilings can be met one by one.
fn forgive_full_memory(
    merged: Result<Option<BigUint>, LimitError>,
    plan: &Plan<'_>,
) -> Result<Option<BigUint>, LimitError> {
    match merged {
        Err(LimitError::Memory) if plan.tree.tilings < TOO_MANY_TO_MEET => Ok(None),
        outcome => outcome,
    }
}

/// Drops the pieces that cannot be used and the supplies that cannot run out, which would widen the
/// frontiers and tie the regions together. `None` if a piece that must be used fits nowhere.
fn kinds_that_matter(
    board: &Board,
    kinds: &[Kind],
    limits: &Limits,
) -> Result<Option<Vec<Kind>>, LimitError> {
    let layout = Layout::whole(board, kinds);
    let positions = layout.cells.iter().positions(Option::is_some).collect_vec();
    let mut useful = Vec::new();
    for (index, kind) in kinds.iter().enumerate() {
        limits.check()?;
        let orientations = layout.orientations.iter().positions(|it| it.kind == index);
        let fits = iproduct!(orientations, &positions)
            .any(|(orientation, &at)| layout.fits(Placement { at, orientation }));
        if fits {
            let is_ample = kind.least() == 0 && kind.most() >= positions.len() / kind.size();
            useful.push(Kind { supply: kind.supply.filter(|_| !is_ample), ..kind.clone() });
        } else if kind.least() > 0 {
            return Ok(None);
        }
    }
    // The searches expect the limited kinds first.
    useful.sort_by_key(|kind| !kind.is_limited());
    Ok(Some(useful))
}
