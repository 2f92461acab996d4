//! The drivers that meet every solution in order, on one thread.

use std::ops::ControlFlow;

use crate::dead_ends::{Forgetful, Memory};
use crate::walk::{Next, Observer, Walk, walk};
use crate::{BigUint, LimitError, Limits, Search};

/// Calls `visitor` with the state and the path of each solution, until it breaks.
pub fn visit<S: Search, B>(
    search: &mut S,
    limits: &Limits,
    visitor: impl FnMut(&S, &[S::Choice]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    visit_with(search, &Forgetful, limits, visitor)
}

/// The path to the first solution.
pub fn first<S: Search>(
    search: &mut S,
    limits: &Limits,
) -> Result<Option<Vec<S::Choice>>, LimitError> {
    Ok(visit(search, limits, |_, path| ControlFlow::Break(path.to_vec()))?.break_value())
}

/// Counts the solutions by meeting each one.
pub fn count<S: Search>(search: &mut S, limits: &Limits) -> Result<BigUint, LimitError> {
    // One at a time, 64 bits last for centuries.
    let mut found = 0u64;
    walk(search, limits, &mut |search: &S, _: &[S::Choice]| {
        found += u64::from(search.is_solution());
        Next::Descend
    })?;
    Ok(found.into())
}

/// The path of each solution, found on demand. A limit is the last item.
pub fn solutions<S: Search>(
    mut search: S,
    limits: &Limits,
) -> impl Iterator<Item = Result<Vec<S::Choice>, LimitError>> {
    let mut pause_at_solution = |search: &S, _: &[S::Choice]| {
        if search.is_solution() { Next::Pause } else { Next::Descend }
    };
    let mut unfinished = Some(Walk::new(S::choices, Vec::new(), limits));
    std::iter::from_fn(move || {
        let next = unfinished.take()?.and_then(|mut walk| {
            let path = walk.resume(&mut search, &mut pause_at_solution)?.map(<[_]>::to_vec);
            unfinished = Some(Ok(walk));
            Ok(path)
        });
        next.transpose()
    })
}

pub(crate) fn visit_with<S: Search, B>(
    search: &mut S,
    memory: &impl Memory<S>,
    limits: &Limits,
    mut visitor: impl FnMut(&S, &[S::Choice]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    let mut flow = ControlFlow::Continue(());
    let mut observer = Remembering::new(memory, |search: &S, path: &[S::Choice]| {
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

/// Wraps an observer that never skips, to pass over known dead ends and to record new ones.
pub(crate) struct Remembering<'a, M, O> {
    memory: &'a M,
    pub(crate) observer: O,
    nodes: u64,
    latest_solution: u64,
    /// The value of `nodes` on entering each node of the path.
    entered: Vec<u64>,
}

impl<'a, M, O> Remembering<'a, M, O> {
    pub(crate) fn new(memory: &'a M, observer: O) -> Self {
        Self { memory, observer, nodes: 0, latest_solution: 0, entered: Vec::new() }
    }
}

impl<S: Search, M: Memory<S>, O: Observer<S>> Observer<S> for Remembering<'_, M, O> {
    #[inline(always)]
    fn enter(&mut self, search: &S, path: &[S::Choice]) -> Next {
        if M::REMEMBERS {
            self.nodes += 1;
            if self.memory.is_dead(search) {
                return Next::Skip;
            }
            if search.is_solution() {
                self.latest_solution = self.nodes;
            }
            self.entered.push(self.nodes);
        }
        self.observer.enter(search, path)
    }

    #[inline]
    fn leave(&mut self, search: &S, _: &[S::Choice]) {
        /// A smaller subtree is cheaper to walk again than to look up.
        const WORTH_REMEMBERING: u64 = 512;
        if M::REMEMBERS
            && let Some(entered) = self.entered.pop()
            && self.nodes - entered >= WORTH_REMEMBERING
            && self.latest_solution < entered
        {
            self.memory.mark_dead(search);
        }
    }
}
