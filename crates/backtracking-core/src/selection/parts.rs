//! Visits a list on all threads, by cutting its ranks into parts.
//!
//! The parts depend only on the list's length, and are combined in order. So the outcome is the same
//! on any number of threads, even for a sum of floating-point numbers.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;

use crate::threads;

/// A smaller part is over before another thread has woken up.
const SMALLEST_PART: u128 = 1 << 12;

/// A part runs to its end even if an earlier one breaks, so none may take long.
const LARGEST_PART: u128 = 1 << 18;

/// The parts that are handed to the threads at a time.
const ROUND: usize = 256;

/// `visit_part` gets the first rank and the length of a part. `total` is `None` for a list that
/// nobody will see the end of.
pub(super) fn visit_parts<A: Send, B: Send>(
    total: Option<u128>,
    visit_part: impl Fn(u128, usize) -> ControlFlow<B, A> + Sync,
    combine: impl Fn(A, A) -> A,
) -> ControlFlow<B, A> {
    let total = total.unwrap_or(u128::MAX);
    let length = (total / 32).clamp(SMALLEST_PART, LARGEST_PART) as usize;
    if total <= length as u128 {
        return visit_part(0, length);
    }
    let mut so_far = None;
    for round in &(0..total).step_by(length).chunks(ROUND) {
        let parts = round.enumerate().collect_vec();
        // Only the first break counts, so the parts after one need not start.
        let first_broken = AtomicUsize::new(usize::MAX);
        let run = |_: &mut (), &(number, rank): &(usize, u128)| {
            let flow = (number < first_broken.load(Relaxed)).then(|| visit_part(rank, length))?;
            if flow.is_break() {
                first_broken.fetch_min(number, Relaxed);
            }
            Some(flow)
        };
        for flow in threads::map(&parts, || (), run).into_iter().flatten() {
            let tally = flow?;
            so_far = Some(match so_far {
                Some(earlier) => combine(earlier, tally),
                None => tally,
            });
        }
    }
    ControlFlow::Continue(so_far.expect("there are several parts"))
}
