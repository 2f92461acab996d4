//! Finds solutions one at a time, with a memory of dead ends that lasts from each to the next.
//!
//! The search stays on the solution that it found last. Say its path is `a`, `b`, `c`:
//!
//! 1. Undo `c`. Try the choices that come after `c`, and take the first solution below one of them.
//! 2. If there is none, undo `b` and try the choices after `b`. Then likewise for `a`.
//!
//! That is the order of one unbroken search, and it enters no more states than that would.

use std::ops::ControlFlow;

use backtracking_core::{DeadEnds, Keyed, LimitError, Limits};

/// The paths to the solutions of a search that offers no choice once it is solved.
/// Read no further after `None` or an error.
pub(super) struct OnDemand<S: Keyed> {
    search: S,
    /// The choices that are applied.
    path: Vec<S::Choice>,
    dead_ends: DeadEnds<S::Key>,
    has_started: bool,
}

impl<S: Keyed<Choice: PartialEq>> OnDemand<S> {
    pub(super) fn new(search: S, limits: &Limits) -> Self {
        Self { search, path: Vec::new(), dead_ends: DeadEnds::new(limits), has_started: false }
    }

    /// Moves to the first solution at or below the current state, and says whether there is one.
    fn descend(&mut self) -> Result<bool, LimitError> {
        let stop_at_first = |_: &S, path: &[S::Choice]| ControlFlow::Break(path.to_vec());
        let ControlFlow::Break(rest) = self.dead_ends.visit(&mut self.search, stop_at_first)?
        else {
            return Ok(false);
        };
        // The visit has put the search back where it was, so walk down again.
        for &choice in &rest {
            self.search.apply(choice);
        }
        self.path.extend(rest);
        Ok(true)
    }

    /// Moves from one solution to the next, and says whether there is one.
    fn advance(&mut self) -> Result<bool, LimitError> {
        while let Some(latest) = self.path.pop() {
            self.search.undo(latest);
            let later_choices = self.search.choices().skip_while(|&it| it != latest).skip(1);
            for choice in later_choices {
                if self.search.allows(choice) {
                    self.search.apply(choice);
                    self.path.push(choice);
                    if self.descend()? {
                        return Ok(true);
                    }
                    self.path.pop();
                    self.search.undo(choice);
                }
            }
        }
        Ok(false)
    }
}

impl<S: Keyed<Choice: PartialEq>> Iterator for OnDemand<S> {
    type Item = Result<Vec<S::Choice>, LimitError>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = if self.has_started { self.advance() } else { self.descend() };
        self.has_started = true;
        match found {
            Ok(true) => Some(Ok(self.path.clone())),
            Ok(false) => None,
            Err(limit) => Some(Err(limit)),
        }
    }
}
