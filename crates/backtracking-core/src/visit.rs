//! The drivers that meet every solution in order, on one thread.

use std::ops::ControlFlow;

use crate::recall::{Forgetful, Recall, Remembering};
use crate::walk::{Next, Observer, Walk, walk};
use crate::{BigUint, LimitError, Limits, Search};

/// Calls `visitor` with the state and the path of each solution, until it breaks.
///
/// # Errors
/// If a limit of time or memory is reached, or the work is cancelled.
///
/// # Examples
/// ```
#[doc = include_str!("stairs.doctest")]
/// use std::ops::ControlFlow;
///
/// let long = visit(&mut Stairs { height: 4, at: 0 }, &Limits::default(), |_, path| {
///     if path[0] == 2 { ControlFlow::Break(path.to_vec()) } else { ControlFlow::Continue(()) }
/// })?;
/// assert_eq!(long, ControlFlow::Break(vec![2, 1, 1]));
/// # Ok::<(), LimitError>(())
/// ```
pub fn visit<S: Search, B>(
    search: &mut S,
    limits: &Limits,
    visitor: impl FnMut(&S, &[S::Choice]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    visit_with(search, &Forgetful, limits, visitor)
}

/// The path to the first solution.
///
/// # Errors
/// If a limit of time or memory is reached, or the work is cancelled.
pub fn first<S: Search>(
    search: &mut S,
    limits: &Limits,
) -> Result<Option<Vec<S::Choice>>, LimitError> {
    Ok(visit(search, limits, |_, path| ControlFlow::Break(path.to_vec()))?.break_value())
}

/// Counts the solutions by meeting each one.
///
/// # Errors
/// If a limit of time or memory is reached, or the work is cancelled.
pub fn count<S: Search>(search: &mut S, limits: &Limits) -> Result<BigUint, LimitError> {
    let mut found = Tally(0);
    walk(search, limits, &mut found)?;
    Ok(found.0.into())
}

/// One at a time, 64 bits last for centuries.
struct Tally(u64);

impl<S: Search> Observer<S> for Tally {
    #[inline]
    fn enter(&mut self, search: &S, _: &[S::Choice]) -> Next {
        self.0 += u64::from(search.is_solution());
        Next::Descend
    }

    fn reads_path(&self) -> bool {
        false
    }
}

/// The path of each solution, found on demand. A limit is the last item.
///
/// # Examples
/// ```
#[doc = include_str!("stairs.doctest")]
/// let limits = Limits::default();
/// let paths: Result<Vec<_>, _> = solutions(Stairs { height: 3, at: 0 }, &limits).collect();
/// assert_eq!(paths?, [vec![1, 1, 1], vec![1, 2], vec![2, 1]]);
/// # Ok::<(), LimitError>(())
/// ```
pub fn solutions<S: Search>(
    search: S,
    limits: &Limits,
) -> impl Iterator<Item = Result<Vec<S::Choice>, LimitError>> {
    solutions_with(search, Forgetful, limits)
}

pub(crate) fn solutions_with<S: Search>(
    mut search: S,
    recall: impl Recall<S>,
    limits: &Limits,
) -> impl Iterator<Item = Result<Vec<S::Choice>, LimitError>> {
    let pause_at_solution = |search: &S, _: &[S::Choice]| {
        if search.is_solution() { Next::Pause } else { Next::Descend }
    };
    let mut unfinished = Some(Walk::new(S::choices, Vec::new(), limits));
    std::iter::from_fn(move || {
        let next = unfinished.take()?.and_then(|mut walk| {
            // Any time may have passed since the caller took the latest solution.
            limits.check()?;
            // A fresh observer does not know the nodes above the latest solution, so it never marks
            // them as dead. That is right: they have a solution below them.
            let mut observer = Remembering::new(&recall, pause_at_solution);
            let path = walk.resume(&mut search, &mut observer)?.map(<[_]>::to_vec);
            unfinished = Some(Ok(walk));
            Ok(path)
        });
        next.transpose()
    })
}

pub(crate) fn visit_with<S: Search, B>(
    search: &mut S,
    recall: &impl Recall<S>,
    limits: &Limits,
    mut visitor: impl FnMut(&S, &[S::Choice]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    let mut flow = ControlFlow::Continue(());
    let mut observer = Remembering::new(recall, |search: &S, path: &[S::Choice]| {
        if search.is_solution() {
            flow = visitor(search, path);
            if flow.is_break() {
                return Next::Pause;
            }
        }
        Next::Descend
    });
    walk(search, limits, &mut observer)?;
    Ok(flow)
}
