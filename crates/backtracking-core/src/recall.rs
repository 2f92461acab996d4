//! How a walk consults and fills a cache of dead ends, whichever cache that is.

use crate::Search;
use crate::walk::{Next, Observer};

/// A cache of the states below which there is no solution.
pub(crate) trait Recall<S> {
    /// Whether it keeps anything. If not, the compiler leaves all the bookkeeping out.
    const REMEMBERS: bool;
    fn is_dead(&self, search: &S) -> bool;
    fn mark_dead(&self, search: &S);
}

/// No cache at all.
pub(crate) struct Forgetful;

impl<S> Recall<S> for Forgetful {
    const REMEMBERS: bool = false;
    fn is_dead(&self, _: &S) -> bool {
        false
    }
    fn mark_dead(&self, _: &S) {}
}

/// Wraps an observer that never skips, to pass over known dead ends and to record new ones.
pub(crate) struct Remembering<'a, D, O> {
    recall: &'a D,
    pub(crate) observer: O,
    nodes: u64,
    /// The value of `nodes` at the latest solution.
    latest_solution: u64,
    /// The value of `nodes` on entering each node of the path.
    entered: Vec<u64>,
}

impl<'a, D, O> Remembering<'a, D, O> {
    pub(crate) fn new(recall: &'a D, observer: O) -> Self {
        Self { recall, observer, nodes: 0, latest_solution: 0, entered: Vec::new() }
    }
}

impl<S: Search, D: Recall<S>, O: Observer<S>> Observer<S> for Remembering<'_, D, O> {
    #[inline(always)]
    fn enter(&mut self, search: &S, path: &[S::Choice]) -> Next {
        if D::REMEMBERS {
            self.nodes += 1;
            if self.recall.is_dead(search) {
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
        // The subtree is dead if the latest solution came before it was entered.
        if D::REMEMBERS
            && let Some(entered) = self.entered.pop()
            && self.nodes - entered >= WORTH_REMEMBERING
            && self.latest_solution < entered
        {
            self.recall.mark_dead(search);
        }
    }
}
