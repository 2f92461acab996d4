//! A search that fills places from left to right, cut short by a test on the prefix.

use std::fmt::Display;

use itertools::Itertools;

use crate::{Keyed, Narrate, Search};

/// A search in which every choice appends one value to a prefix.
pub trait Picks: Search {
    /// The type of the values.
    type Item;

    /// The values picked so far.
    fn prefix(&self) -> &[Self::Item];

    /// Their value indices.
    fn indices(&self) -> &[usize];
}

/// Offers no choices below a prefix that a test refuses.
#[derive(Debug, Clone)]
pub struct Pruned<S, F> {
    search: S,
    test: F,
    refused: bool,
    reason: &'static str,
}

impl<S: Picks, F: FnMut(&S) -> bool> Pruned<S, F> {
    /// `test` sees the state after every pick, and only states whose parent it has accepted.
    /// A trace puts `reason` after a prefix that it refuses.
    pub fn new(search: S, test: F, reason: &'static str) -> Self {
        Self { search, test, refused: false, reason }
    }

    /// The state of the underlying search.
    pub fn state(&self) -> &S {
        &self.search
    }
}

impl<S: Picks, F: FnMut(&S) -> bool> Search for Pruned<S, F> {
    type Choice = S::Choice;

    fn choices(&self) -> impl Iterator<Item = S::Choice> + use<S, F> {
        self.search.choices().take(if self.refused { 0 } else { usize::MAX })
    }

    fn allows(&self, choice: S::Choice) -> bool {
        self.search.allows(choice)
    }

    fn apply(&mut self, choice: S::Choice) {
        self.search.apply(choice);
        self.refused = !(self.test)(&self.search);
    }

    fn undo(&mut self, choice: S::Choice) {
        self.search.undo(choice);
        self.refused = false;
    }

    fn is_solution(&self) -> bool {
        !self.refused && self.search.is_solution()
    }
}

/// A choice is marked with the value index that it picks.
impl<S: Picks<Item: Display>, F: FnMut(&S) -> bool> Narrate for Pruned<S, F> {
    fn describe(&self, _: S::Choice) -> String {
        let prefix = self.search.prefix();
        format!("put {} in place {}", prefix[prefix.len() - 1], prefix.len())
    }

    fn marks(&self, _: S::Choice) -> Vec<usize> {
        self.search.indices().last().copied().into_iter().collect()
    }

    fn dead_end(&self) -> String {
        match self.refused {
            true => format!("{} {}", self.solution(), self.reason),
            false => "no remaining item fits".to_owned(),
        }
    }

    fn solution(&self) -> String {
        self.search.prefix().iter().join(" ")
    }
}

/// This holds only if the test, too, depends on nothing but the level and the key.
impl<S: Picks + Keyed, F: FnMut(&S) -> bool> Keyed for Pruned<S, F> {
    type Key = S::Key;

    fn key(&self) -> S::Key {
        self.search.key()
    }

    fn level(&self) -> usize {
        self.search.level()
    }
}
