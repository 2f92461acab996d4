//! Counts by merging equal frontiers, as `frontier.rs` explains, and gives up after so many steps.
//!
//! A step passes the paths of one frontier on through one placement. L-trominoes on 6 by 8 need
//! under a thousand steps, so a moment is enough for them. The twelve pentominoes need millions.

use std::cell::Cell;
use std::sync::Arc;

use backtracking_core::{BigUint, LimitError, Limits, Restore, count_by_level};

use super::budget::Budgeted;
use super::fastest::with_search;
use super::layout::Layout;

/// The steps of about a millisecond.
const A_MOMENT: u64 = 10_000;

/// The number of tilings, if the puzzle is easy. So few steps need no memory limit.
pub(super) fn merge_for_a_moment(
    layout: &Arc<Layout<'_>>,
    limits: &Limits,
) -> Result<Option<BigUint>, LimitError> {
    merge_sweep(layout, A_MOMENT, &limits.clone().with_memory(usize::MAX))
}

/// The number of tilings, or `None` if `most_steps` are too few.
pub(super) fn merge_sweep(
    layout: &Arc<Layout<'_>>,
    most_steps: u64,
    limits: &Limits,
) -> Result<Option<BigUint>, LimitError> {
    with_search!(layout, None, |search| merge(search, most_steps, limits))
}

/// The same for any search, such as one shard of a sweep.
pub(super) fn merge(
    search: impl Restore + Clone,
    most_steps: u64,
    limits: &Limits,
) -> Result<Option<BigUint>, LimitError> {
    let steps = Cell::new(most_steps);
    let count = count_by_level(&Budgeted { search, steps: &steps }, limits);
    // Whatever follows must not show this stage's progress as its own.
    limits.report(0, 1);
    let count = count?;
    Ok(if steps.get() == 0 { None } else { Some(count) })
}
