//! Counts tilings in the cheapest way that the puzzle allows.
//!
//! Merging equal frontiers (`fast/frontier.rs`) is usually best: it finds the 2,033,502,499,954
//! tilings of 12 by 12 by L-trominoes without meeting one of them. But with each of the twelve
//! pentominoes used once, two paths must also have used the same pieces, which is rare. Then it is
//! cheaper to meet the tilings one by one, on all threads and with no table of counts. By symmetry,
//! only a quarter of the 9,356 on 6 by 10 need be met.
//!
//! The time to meet them can be estimated (`plan.rs`), and the time to merge cannot. So merging
//! goes first, with a small part of that time. If it runs out of steps or of memory, little is lost.

use std::sync::Arc;

use backtracking_core::arithmetic::product;
use backtracking_core::{Share, count_by_level_within};

use super::Puzzle;
use super::budgets::{MERGES_PER_TILING, NARROW_FOR_MATRIX, STEPS_PER_MERGE, TOO_MANY_TO_MEET};
use super::plan::{Method, Plan, merge_for_a_moment};
use crate::fast::budget::{UNBOUNDED, merge, merge_sweep};
use crate::fast::layout::Layout;
use crate::fast::{dominoes::matrix_of, exact::is_small, fastest::with_search, guide::with_guide};
use crate::fast::{regions::independent_parts, symmetry::Symmetries};
use crate::{BigUint, Board, Kind, LimitError, Limits, Shard};

impl Puzzle {
    /// The number of tilings.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        self.count_shard(Shard::WHOLE, limits)
    }

    /// The number of tilings that [`visit`](Self::visit) meets in `shard`. A shard is one stretch of
    /// the list, so that several machines can share the work.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn count_shard(&self, shard: Shard, limits: &Limits) -> Result<BigUint, LimitError> {
        if self.is_ruled_out(limits)? {
            return Ok(BigUint::ZERO);
        }
        let plan = match (shard == Shard::WHOLE, self.up_to_symmetry) {
            (true, false) => return self.count_part_by_part(limits),
            (true, true) => Plan::new(self.symmetries(), limits)?,
            // A shard is a stretch of the list, so it must come from the list's own search.
            (false, _) => match self.plan_list(shard, limits)? {
                Some(plan) => plan,
                None => return Ok(BigUint::ZERO),
            },
        };
        // Only a whole tiling can be compared with its mirror images, and only a sweep can merge.
        if !self.up_to_symmetry
            && let Method::Sweep(guide) = &plan.method
        {
            let merged = with_guide!(guide.clone(), plan.symmetries, |search| {
                merge(Share::new(search, shard, limits)?, steps_to_merge(&plan), limits)
            });
            if let Some(count) = forgive_full_memory(merged, &plan)? {
                return Ok(count);
            }
        }
        plan.add_up(shard, limits, |symmetries, tiling| symmetries.keeps(tiling).into())
    }

    fn count_part_by_part(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        let board = &self.board;
        let Some(mut kinds) = kinds_that_matter(board, &self.kinds, limits)? else {
            return Ok(BigUint::ZERO);
        };
        // No determinant counts with optional cells.
        let is_dominoes = self.dominoes().is_some() && !board.has_optional_cells();
        if is_dominoes {
            // All tilings have equally many dominoes, so a supply that allows one allows them all.
            kinds.iter_mut().for_each(|kind| kind.supply = None);
        }
        let count_one = if is_dominoes { count_dominoes } else { count_part };
        let mut counts = Vec::new();
        for cells in independent_parts(board, &board.free_cells(), &kinds) {
            let count = count_one(&Layout::new(board, &cells, &kinds), limits)?;
            if count == BigUint::ZERO {
                return Ok(count);
            }
            counts.push(count);
        }
        product(counts, limits)
    }
}

fn count_part(layout: &Arc<Layout<'_>>, limits: &Limits) -> Result<BigUint, LimitError> {
    // An easy puzzle is not worth a plan, and a large one can only be merged.
    let merged = if is_small(layout) {
        merge_for_a_moment(layout, limits)?
    } else {
        merge_sweep(layout, UNBOUNDED, limits)?
    };
    if let Some(count) = merged {
        return Ok(count);
    }
    let plan = Plan::by_survey(Symmetries::of(layout), limits)?;
    match forgive_full_memory(merge_sweep(layout, steps_to_merge(&plan), limits), &plan)? {
        Some(count) => Ok(count),
        None => plan.add_up(Shard::WHOLE, limits, Symmetries::weight),
    }
}

/// Counts the domino tilings of one region by a sweep or by a determinant, whichever costs less.
///
/// The sweep of 2 by 30,000 keeps two or three counts at a time, and nothing beats that. The sweep
/// of 100 by 100 would keep 10²⁹. In between, it depends on the holes how many frontiers there are,
/// while the determinant's work is known beforehand. So the sweep goes first, and gives up when it
/// falls clearly behind the pace that the determinant would keep. On a wide board that happens
/// within the first row.
///
/// **Cost:** at worst about one and a half times the sweep's, or three times the determinant's.
fn count_dominoes(layout: &Arc<Layout<'_>>, limits: &Limits) -> Result<BigUint, LimitError> {
    let sweep = |allowance: &dyn Fn(usize) -> u64| {
        with_search!(layout, None, |search| count_by_level_within(&search, allowance, limits))
    };
    // A box has no such matrix, and dominoes that all lie one way leave nothing to choose.
    let width = layout.corner[2] + 1;
    if !layout.is_flat() || layout.orientations.len() < 2 || width <= NARROW_FOR_MATRIX {
        return Ok(sweep(&|_| u64::MAX)?.expect("no work exceeds that allowance"));
    }
    let _memory_of_matrix = limits.reserve(120 * layout.cells.len())?;
    let matrix = matrix_of(layout);
    // A unit of the sweep's work takes as long as two steps, so it may go at half the pace.
    let pace = matrix.steps() / layout.cells.len() as u64;
    match sweep(&|position| pace.saturating_mul(position as u64 + 1)) {
        Ok(Some(count)) => Ok(count),
        Ok(None) | Err(LimitError::Memory) => matrix.absolute_determinant(limits),
        Err(limit) => Err(limit),
    }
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
    let mut useful = Vec::new();
    for (index, kind) in kinds.iter().enumerate() {
        limits.check()?;
        if layout.placements_of(index).next().is_some() {
            let is_ample = kind.least() == 0 && kind.most() >= layout.area / kind.size();
            useful.push(Kind { supply: kind.supply.filter(|_| !is_ample), ..kind.clone() });
        } else if kind.least() > 0 {
            return Ok(None);
        }
    }
    // The searches expect the limited kinds first.
    useful.sort_by_key(|kind| !kind.is_limited());
    Ok(Some(useful))
}
