//! Adds rules to a search that is already written, such as "give up after 1,000 placements".
//!
//! The rules, a *steering*, are told of each step. They may forbid choices or change their order.
//! The search keeps its own key, so the drivers that merge states work as before.

use backtracking_core::{Keyed, Restore, Search};

/// What a search `S` is steered by. Each method that has a body leaves the search as it is.
pub(crate) trait Steering<S: Search> {
    /// The search's choices, in the order in which to try them.
    #[inline]
    fn choices(&self, search: &S) -> impl Iterator<Item = S::Choice> + use<Self, S> {
        search.choices()
    }

    /// A choice is made only if both the steering and the search allow it.
    fn allows(&self, choice: S::Choice) -> bool;

    fn apply(&mut self, choice: S::Choice);

    fn undo(&mut self, choice: S::Choice);

    #[inline]
    fn is_solution(&self, search: &S) -> bool {
        search.is_solution()
    }
}

#[derive(Clone)]
pub(crate) struct Steered<S, T> {
    pub(crate) search: S,
    pub(crate) by: T,
}

impl<S: Search, T: Steering<S>> Search for Steered<S, T> {
    type Choice = S::Choice;

    #[inline]
    fn choices(&self) -> impl Iterator<Item = S::Choice> + use<S, T> {
        self.by.choices(&self.search)
    }

    #[inline]
    fn allows(&self, choice: S::Choice) -> bool {
        self.by.allows(choice) && self.search.allows(choice)
    }

    #[inline]
    fn apply(&mut self, choice: S::Choice) {
        self.search.apply(choice);
        self.by.apply(choice);
    }

    #[inline]
    fn undo(&mut self, choice: S::Choice) {
        self.by.undo(choice);
        self.search.undo(choice);
    }

    #[inline]
    fn is_solution(&self) -> bool {
        self.by.is_solution(&self.search)
    }
}

impl<S: Keyed, T: Steering<S>> Keyed for Steered<S, T> {
    type Key = S::Key;

    #[inline]
    fn key(&self) -> S::Key {
        self.search.key()
    }

    #[inline]
    fn level(&self) -> usize {
        self.search.level()
    }

    fn key_bytes(&self) -> usize {
        self.search.key_bytes()
    }
}

impl<S: Restore, T: Steering<S>> Restore for Steered<S, T> {
    #[inline]
    fn restore(&mut self, level: usize, key: &S::Key) {
        self.search.restore(level, key);
    }

    fn last_level(&self) -> Option<usize> {
        self.search.last_level()
    }
}
