//! The two ways to read a list on all threads. Both cut its ranks into parts.
//!
//! The parts of a visit depend only on the list's length, and are combined in order. So the outcome is the same
//! on any number of threads, even for a sum of floating-point numbers.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use backtracking_core::threads;
use itertools::Itertools;

use crate::family::Selection;
use crate::pool::Pool;
use crate::sizes::{self, unlimited};
use crate::visit::visit_at;

/// A smaller part is over before another thread has woken up.
const SMALLEST_PART: u128 = 1 << 12;

/// A part runs to its end even if an earlier one breaks, so none may take long.
const LARGEST_PART: u128 = 1 << 18;

/// The parts that are handed to the threads at a time.
const ROUND: usize = 256;

/// Visits consecutive parts on all threads, each with a tally of its own.
pub fn par_visit<S: Selection, T: Clone + Sync, A: Send, B: Send>(
    pool: &Pool<T>,
    new_tally: impl Fn() -> A + Sync,
    visitor: impl Fn(&mut A, &[T]) -> ControlFlow<B> + Sync,
    combine: impl Fn(A, A) -> A,
) -> ControlFlow<B, A> {
    // Nobody will see the end of a list whose length does not fit.
    let total = sizes::small_count::<S>(pool).unwrap_or(u128::MAX);
    let length = (total / 32).clamp(SMALLEST_PART, LARGEST_PART) as usize;
    let visit_part = |rank| tally_part::<S, _, _, _>(pool, rank, length, new_tally(), &visitor);
    if total <= length as u128 {
        return visit_part(0);
    }
    let mut so_far = None;
    for round in &(0..total).step_by(length).chunks(ROUND) {
        let parts = round.enumerate().collect_vec();
        // Only the first break counts, so the parts after one need not start.
        let first_broken = AtomicUsize::new(usize::MAX);
        let run = |_: &mut (), &(number, rank): &(usize, u128)| {
            let flow = (number < first_broken.load(Relaxed)).then(|| visit_part(rank))?;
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

/// Adds the results from `rank` on to `tally`, as long as some of the part are `left`.
fn tally_part<S: Selection, T: Clone, A, B>(
    pool: &Pool<T>,
    rank: u128,
    mut left: usize,
    mut tally: A,
    visitor: &impl Fn(&mut A, &[T]) -> ControlFlow<B>,
) -> ControlFlow<B, A> {
    let unrank = |limits: &_| sizes::unrank::<S>(pool, &rank.into(), limits);
    let start = (rank > 0).then(|| unlimited(unrank).expect("a part starts within the list"));
    let own_tally = &mut tally;
    // A break with no value is the end of the part.
    let flow = visit_at::<S, _, _>(
        pool,
        start.as_deref(),
        #[inline(always)]
        move |result, _| {
            visitor(own_tally, result).map_break(Some)?;
            left -= 1;
            if left == 0 { ControlFlow::Break(None) } else { ControlFlow::Continue(()) }
        },
    );
    flow.break_value().flatten().map_or(ControlFlow::Continue(tally), ControlFlow::Break)
}

/// The whole list, split between threads by rank. It is unindexed, because 21! overflows `usize`,
/// but `collect`, `find_first` and `reduce` keep the order.
#[cfg(feature = "rayon")]
pub fn par_iter<S: Selection, T: Clone + Send + Sync>(
    pool: &Pool<T>,
) -> impl rayon::iter::ParallelIterator<Item = Vec<T>> {
    use backtracking_core::BigUint;
    use rayon::iter::ParallelIterator;

    use crate::results::Results;

    const FEWEST_TO_HALVE: u32 = 256;
    let ranks = BigUint::ZERO..unlimited(|limits| sizes::count::<S>(pool, limits));
    let halves = rayon::iter::split(ranks, |ranks| {
        if &ranks.end - &ranks.start < FEWEST_TO_HALVE.into() {
            return (ranks, None);
        }
        let middle: BigUint = (&ranks.start + &ranks.end) >> 1;
        (ranks.start..middle.clone(), Some(middle..ranks.end))
    });
    halves.flat_map_iter(move |ranks| {
        // No thread lives to read more than `u64::MAX` results.
        let length = u64::try_from(ranks.end - &ranks.start).unwrap_or(u64::MAX);
        let start = unlimited(|limits| sizes::unrank::<S>(pool, &ranks.start, limits));
        let results = start.map(|start| Results::<_, S, _>::starting_at(pool, start));
        (0..length).zip(results.into_iter().flatten()).map(|(_, item)| item)
    })
}
