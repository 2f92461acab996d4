//! A search that fills places from left to right, cut short by a test on the prefix.

use std::fmt::Display;

use backtracking_core::{Explain, Keyed, Search};
use itertools::Itertools;

use crate::event::{Event, Reason};

/// A search in which every choice is a value index, and appends that value to a prefix.
pub trait Picks: Search<Choice = usize> {
    /// The type of the values.
    type Item;

    /// The values picked so far.
    fn prefix(&self) -> &[Self::Item];
}

/// Offers no choices below a prefix that a test refuses.
#[derive(Debug, Clone)]
pub struct Pruned<S, F> {
    search: S,
    test: F,
    refused: bool,
    reason: Option<Reason>,
}

impl<S: Picks, F: FnMut(&S, usize) -> bool> Pruned<S, F> {
    /// After every pick, `test` sees the state and the value index that was picked. It sees only
    /// states whose parent it has accepted.
    ///
    /// A trace gives the `reason` for a refusal. A test that refuses nothing, or is never traced,
    /// needs none.
    pub fn new(search: S, test: F, reason: Option<Reason>) -> Self {
        Self { search, test, refused: false, reason }
    }

    /// The values picked so far.
    pub fn prefix(&self) -> &[S::Item] {
        self.search.prefix()
    }
}

impl<S: Picks, F: FnMut(&S, usize) -> bool> Search for Pruned<S, F> {
    type Choice = usize;

    fn choices(&self) -> impl Iterator<Item = usize> + use<S, F> {
        self.search.choices().take(if self.refused { 0 } else { usize::MAX })
    }

    fn allows(&self, choice: usize) -> bool {
        self.search.allows(choice)
    }

    fn apply(&mut self, choice: usize) {
        self.search.apply(choice);
        self.refused = !(self.test)(&self.search, choice);
    }

    fn undo(&mut self, choice: usize) {
        self.search.undo(choice);
        self.refused = false;
    }

    fn is_solution(&self) -> bool {
        !self.refused && self.search.is_solution()
    }
}

/// A choice is marked with the value index that it picks.
impl<S: Picks<Item: Display>, F: FnMut(&S, usize) -> bool> Explain for Pruned<S, F> {
    type Event = Event;

    fn on_choice(&self, _: usize) -> Event {
        let place = self.prefix().len();
        Event::Put { item: self.prefix()[place - 1].to_string(), place }
    }

    fn choice_marks(&self, index: usize) -> Vec<usize> {
        vec![index]
    }

    fn on_dead_end(&self) -> Event {
        match self.reason {
            Some(reason) if self.refused => Event::Refused { prefix: spell(self.prefix()), reason },
            _ => Event::NothingFits,
        }
    }

    fn on_solution(&self) -> Event {
        Event::Found { result: spell(self.prefix()) }
    }
}

/// One string for the whole prefix: a string for each item would take many times the memory.
fn spell(prefix: &[impl Display]) -> String {
    prefix.iter().join(" ")
}

/// This holds only if the test, too, depends on nothing but the level and the key.
impl<S: Picks + Keyed, F: FnMut(&S, usize) -> bool> Keyed for Pruned<S, F> {
    type Key = S::Key;

    fn key(&self) -> S::Key {
        self.search.key()
    }

    fn level(&self) -> usize {
        self.search.level()
    }
}
