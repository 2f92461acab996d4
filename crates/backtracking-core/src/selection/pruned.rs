//! A search that fills places from left to right, cut short by a test on the prefix.

use std::fmt::Display;

use itertools::Itertools;

use super::event::{Event, Reason};
use crate::{Explain, Keyed, Narrate, Search};

/// A search in which every choice appends one value to a prefix.
pub trait Picks: Search {
    /// The type of the values.
    type Item;

    /// The values picked so far.
    fn prefix(&self) -> &[Self::Item];

    /// Their value indices.
    fn indices(&self) -> &[usize];
}

/// Offers no choices below a prefix that a test refuses. `R` is the type of the reason for that.
#[derive(Debug, Clone)]
pub struct Pruned<S, F, R = &'static str> {
    search: S,
    test: F,
    refused: bool,
    reason: R,
}

impl<S: Picks, F: FnMut(&S) -> bool> Pruned<S, F> {
    /// `test` sees the state after every pick, and only states whose parent it has accepted.
    /// A trace puts `reason` after a prefix that it refuses.
    pub fn new(search: S, test: F, reason: &'static str) -> Self {
        Self { search, test, refused: false, reason }
    }
}

/// A [`Pruned`] search whose trace holds [`Event`]s.
pub type Reasoned<S, F> = Pruned<S, F, Option<Reason>>;

impl<S: Picks, F: FnMut(&S) -> bool> Reasoned<S, F> {
    /// Like [`Pruned::new`]. A test that refuses nothing, or is never traced, needs no reason.
    pub fn with_reason(search: S, test: F, reason: Option<Reason>) -> Self {
        Self { search, test, refused: false, reason }
    }
}

impl<S: Picks, F: FnMut(&S) -> bool, R> Pruned<S, F, R> {
    /// The state of the underlying search.
    pub fn state(&self) -> &S {
        &self.search
    }
}

impl<S: Picks, F: FnMut(&S) -> bool, R> Search for Pruned<S, F, R> {
    type Choice = S::Choice;

    fn choices(&self) -> impl Iterator<Item = S::Choice> + use<S, F, R> {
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
impl<S: Picks<Item: Display>, F: FnMut(&S) -> bool> Explain for Reasoned<S, F> {
    type Event = Event;

    fn on_choice(&self, _: S::Choice) -> Event {
        latest_pick(&self.search)
    }

    fn choice_marks(&self, _: S::Choice) -> Vec<usize> {
        latest_index(&self.search)
    }

    fn on_dead_end(&self) -> Event {
        match self.reason {
            Some(reason) if self.refused => Event::Refused { prefix: spell(&self.search), reason },
            _ => Event::NothingFits,
        }
    }

    fn on_solution(&self) -> Event {
        Event::Found { result: spell(&self.search) }
    }
}

/// A reason that is a sentence gives a trace of sentences, with the same words and marks.
impl<S: Picks<Item: Display>, F: FnMut(&S) -> bool> Narrate for Pruned<S, F> {
    fn describe(&self, _: S::Choice) -> String {
        latest_pick(&self.search).to_string()
    }

    fn marks(&self, _: S::Choice) -> Vec<usize> {
        latest_index(&self.search)
    }

    fn dead_end(&self) -> String {
        if self.refused {
            format!("{} {}", spell(&self.search), self.reason)
        } else {
            Event::NothingFits.to_string()
        }
    }

    fn solution(&self) -> String {
        spell(&self.search)
    }
}

fn latest_pick(search: &impl Picks<Item: Display>) -> Event {
    let place = search.prefix().len();
    Event::Put { item: search.prefix()[place - 1].to_string(), place }
}

fn latest_index(search: &impl Picks) -> Vec<usize> {
    Vec::from_iter(search.indices().last().copied())
}

/// One string for the whole prefix: a string for each item would take many times the memory.
fn spell(search: &impl Picks<Item: Display>) -> String {
    search.prefix().iter().join(" ")
}

/// This holds only if the test, too, depends on nothing but the level and the key.
impl<S: Picks + Keyed, F: FnMut(&S) -> bool, R> Keyed for Pruned<S, F, R> {
    type Key = S::Key;

    fn key(&self) -> S::Key {
        self.search.key()
    }

    fn level(&self) -> usize {
        self.search.level()
    }
}
