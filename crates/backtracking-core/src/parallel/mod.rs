//! Visits on many threads, in the order of one thread, in bounded memory.
//!
//! The calling thread walks the top of the tree and cuts off the subtrees at some depth as tasks.
//! When it has a round of them, rayon runs them and their results are handed over in order. The
//! depth of the cut follows the tree: it rises while the caller does too much of the work alone,
//! and sinks when tasks grow large. A task that is far too large gives up, and is cut up in turn.

#[cfg(feature = "rayon")]
mod cutter;
pub(crate) mod race;
#[cfg(feature = "rayon")]
mod task;

use std::ops::ControlFlow;

use crate::recall::{Forgetful, Recall};
use crate::visit::visit_with;
use crate::{BigUint, LimitError, Limits, Search};

/// Maps each solution on rayon's threads, and gives `visitor` the results on the calling thread,
/// in the order of [`visit`](crate::visit()), until it breaks.
///
/// `map` may run more than once for a solution, and for solutions after the break.
///
/// # Errors
/// If a limit of time or memory is reached, or the work is cancelled.
pub fn par_visit<S, R: Send, B>(
    search: &S,
    limits: &Limits,
    map: impl Fn(&S, &[S::Choice]) -> R + Sync,
    visitor: impl FnMut(R) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError>
where
    S: Search<Choice: Send + Sync> + Clone + Send + Sync,
{
    par_visit_with(search, &Forgetful, limits, map, visitor)
}

/// Like [`count`](crate::count), on rayon's threads.
///
/// # Errors
/// If a limit of time or memory is reached, or the work is cancelled.
///
/// # Examples
/// ```
#[doc = include_str!("../stairs.doctest")]
/// assert_eq!(par_count(&Stairs { height: 10, at: 0 }, &Limits::default())?, 89u32.into());
/// # Ok::<(), LimitError>(())
/// ```
pub fn par_count<S>(search: &S, limits: &Limits) -> Result<BigUint, LimitError>
where
    S: Search<Choice: Send + Sync> + Clone + Send + Sync,
{
    if crate::threads::count() == 1 {
        return crate::count(&mut search.clone(), limits);
    }
    let mut found = 0u64;
    let tally = |()| {
        found += 1;
        ControlFlow::<()>::Continue(())
    };
    let _ = par_visit(search, limits, |_, _| (), tally)?;
    Ok(found.into())
}

pub(crate) fn par_visit_with<S, R: Send, B>(
    search: &S,
    recall: &(impl Recall<S> + Sync),
    limits: &Limits,
    map: impl Fn(&S, &[S::Choice]) -> R + Sync,
    mut visitor: impl FnMut(R) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError>
where
    S: Search<Choice: Send + Sync> + Clone + Send + Sync,
{
    #[cfg(feature = "rayon")]
    if crate::threads::count() > 1 {
        let job = task::Job { root: search, recall, limits, map };
        return match cutter::Cutter::cut_up(&job, Vec::new(), 0, &mut visitor) {
            Ok(()) => Ok(ControlFlow::Continue(())),
            Err(cutter::Stop::Break(value)) => Ok(ControlFlow::Break(value)),
            Err(cutter::Stop::Limit(error)) => Err(error),
        };
    }
    let visitor = |search: &S, path: &[S::Choice]| visitor(map(search, path));
    visit_with(&mut search.clone(), recall, limits, visitor)
}
