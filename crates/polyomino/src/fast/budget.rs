//! Lets a search give up after a number of steps, so that another method can have its turn.
//!
//! The budget counts placements and not time, so every machine gives up at the same point.
//!
//! The steps that are left lie in a `Cell`, Rust's way to change a value through a shared
//! reference. So all copies of a search draw on one budget, and the caller can see what is left.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;

use backtracking_core::{BigUint, DeadEnds, LimitError, Limits, Restore, Search, count_by_level};

use super::fastest::with_search;
use super::layout::{Layout, Placement, placements};
use super::steering::{Steered, Steering};

/// More steps than any search can take.
pub(crate) const UNBOUNDED: u64 = u64::MAX;

/// How a search with a budget ended.
pub(crate) enum Outcome {
    Found(Vec<Placement>),
    /// The search was complete, so this is a proof.
    Impossible,
    GaveUp,
}

/// Sweeps `layout` as far as its `nth` tiling, counted from 1, or its last if there are fewer.
/// Each placement is taken from `steps`.
pub(crate) fn sweep(
    layout: &Arc<Layout<'_>>,
    nth: usize,
    steps: &Cell<u64>,
    limits: &Limits,
) -> Result<Outcome, LimitError> {
    // A budget bounds the table of dead ends as well. If the memory limit made the table forget,
    // the point of giving up would depend on that limit.
    let memory = if steps.get() == UNBOUNDED { limits.memory() } else { usize::MAX };
    let limits = &limits.clone().with_memory(memory);
    let mut found = 0;
    let mut latest = None;
    let flow = with_search!(layout, None, |search| {
        DeadEnds::new(limits).visit(&mut Steered { search, by: Budget(steps) }, |_, path| {
            latest = Some(placements(path).collect());
            found += 1;
            if found == nth { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?
    });
    if flow.is_continue() && steps.get() == 0 {
        return Ok(Outcome::GaveUp);
    }
    Ok(latest.map_or(Outcome::Impossible, Outcome::Found))
}

/// Counts by merging equal frontiers, or gives `None` if `most_steps` are too few. A step passes the
/// paths of one frontier on through one placement.
pub(crate) fn merge_sweep(
    layout: &Arc<Layout<'_>>,
    most_steps: u64,
    limits: &Limits,
) -> Result<Option<BigUint>, LimitError> {
    with_search!(layout, None, |search| merge(search, most_steps, limits))
}

/// The same for any search, such as one shard of a sweep.
pub(crate) fn merge(
    search: impl Restore + Clone,
    most_steps: u64,
    limits: &Limits,
) -> Result<Option<BigUint>, LimitError> {
    let steps = Cell::new(most_steps);
    let count = count_by_level(&Steered { search, by: Budget(&steps) }, limits);
    // Whatever follows must not show this stage's progress as its own.
    limits.report(0, 1);
    let count = count?;
    Ok(if steps.get() == 0 { None } else { Some(count) })
}

/// The steps that are left. Nothing is allowed once they are spent, and no undo gives one back.
#[derive(Clone)]
pub(crate) struct Budget<'a>(pub(crate) &'a Cell<u64>);

impl<S: Search> Steering<S> for Budget<'_> {
    #[inline]
    fn allows(&self, _: S::Choice) -> bool {
        self.0.get() > 0
    }

    #[inline]
    fn apply(&mut self, _: S::Choice) {
        self.0.update(|steps| steps - 1);
    }

    fn undo(&mut self, _: S::Choice) {}
}
