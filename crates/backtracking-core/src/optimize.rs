//! Branch and bound.

use std::cmp::Ordering;

use crate::best::{Best, Outcome, Unproved};
use crate::walk::{Next, walk};
use crate::{Goal, Limits, Scored};

/// The best solution, skipping every state whose bound cannot beat the best so far.
///
/// If a solution is known already, give its score as `to_beat`. That prunes from the start, and
/// the result is then `None` unless there is a strictly better one.
///
/// # Errors
/// If a limit is reached before the proof. The error holds the best solution so far.
///
/// # Examples
/// ```
#[doc = include_str!("knapsack.doctest")]
/// let best = optimize(&mut knapsack, None, &Limits::default())?.unwrap();
/// assert_eq!((best.cost, best.path), (7.5, vec![false, true, true]));
/// assert_eq!(optimize(&mut knapsack, Some(7.5), &Limits::default())?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn optimize<S: Scored>(
    search: &mut S,
    to_beat: Option<S::Score>,
    limits: &Limits,
) -> Outcome<S::Choice, S::Score> {
    branch_and_bound(search, to_beat, limits, |_| false)
}

/// `Less` if `score` is better than the `record`, or if there is none. `None` if it is not a number.
#[inline]
pub(crate) fn compare<S: Scored>(score: S::Score, record: Option<S::Score>) -> Option<Ordering> {
    match (record, S::GOAL) {
        (Some(record), Goal::Lowest) => score.partial_cmp(&record),
        (Some(record), Goal::Highest) => record.partial_cmp(&score),
        // Only what is not a number cannot be compared with itself.
        (None, _) => score.partial_cmp(&score).map(|_| Ordering::Less),
    }
}

pub(crate) fn branch_and_bound<S: Scored>(
    search: &mut S,
    to_beat: Option<S::Score>,
    limits: &Limits,
    mut is_dominated: impl FnMut(&S) -> bool,
) -> Outcome<S::Choice, S::Score> {
    /// Few nodes set a record, so this stays out of the walk's way.
    #[cold]
    fn keep<C: Copy, V>(cost: V, path: &[C], best: &mut Option<Best<C, V>>) {
        *best = Some(Best { cost, path: path.to_vec() });
    }
    let mut record = to_beat;
    let mut best = None;
    let kept = &mut best;
    let walked = walk(search, limits, &mut move |search: &S, path: &[S::Choice]| {
        // Bound: nothing below this state can be better than its bound.
        if compare::<S>(search.bound(), record).is_some_and(Ordering::is_ge) || is_dominated(search)
        {
            return Next::Skip;
        }
        if search.is_solution() && compare::<S>(search.score(), record) == Some(Ordering::Less) {
            record = Some(search.score());
            keep(search.score(), path, kept);
        }
        Next::Descend
    });
    match walked {
        Ok(()) => Ok(best),
        Err(limit) => Err(Unproved::new(limit, best)),
    }
}
