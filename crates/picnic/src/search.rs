//! The textbook's search as a [`Search`], and the same search with a guide that sees dead ends coming.

use std::sync::Arc;

use backtracking_core::{Explain, Search};

use crate::{Event, Pairs};
use matchings::blossom::Matching;
use matchings::graph::{Edge, Graph};

/// Pairs the first unpaired person with each later friend in turn.
#[derive(Clone)]
pub(crate) struct Pairer<'a> {
    graph: &'a Graph,
    names: &'a Arc<[String]>,
    paired: Vec<bool>,
    first_unpaired: usize,
    pairs: Vec<Edge>,
}

impl<'a> Pairer<'a> {
    pub(crate) fn new(graph: &'a Graph, names: &'a Arc<[String]>) -> Self {
        Self {
            graph,
            names,
            paired: vec![false; graph.vertex_count()],
            first_unpaired: 0,
            pairs: Vec::new(),
        }
    }
}

impl<'a> Search for Pairer<'a> {
    type Choice = Edge;

    fn choices(&self) -> impl Iterator<Item = Edge> + use<'a> {
        let person = self.first_unpaired;
        let friends = if self.is_solution() { &[] } else { self.graph.later_neighbours(person) };
        friends.iter().map(move |&friend| (person, friend))
    }

    fn allows(&self, (_, friend): Edge) -> bool {
        !self.paired[friend]
    }

    fn apply(&mut self, (person, friend): Edge) {
        (self.paired[person], self.paired[friend]) = (true, true);
        self.pairs.push((person, friend));
        while self.paired.get(self.first_unpaired) == Some(&true) {
            self.first_unpaired += 1;
        }
    }

    fn undo(&mut self, (person, friend): Edge) {
        (self.paired[person], self.paired[friend]) = (false, false);
        self.pairs.pop();
        self.first_unpaired = person;
    }

    fn is_solution(&self) -> bool {
        self.first_unpaired == self.paired.len()
    }
}

impl Explain for Pairer<'_> {
    type Event = Event;

    fn on_choice(&self, (person, friend): Edge) -> Event {
        Event::Pair { person: self.names[person].clone(), friend: self.names[friend].clone() }
    }

    fn choice_marks(&self, (person, friend): Edge) -> Vec<usize> {
        vec![person, friend]
    }

    fn on_dead_end(&self) -> Event {
        Event::NoFriendLeft { person: self.names[self.first_unpaired].clone() }
    }

    fn on_solution(&self) -> Event {
        Event::AllPaired { pairs: Pairs::new(self.names, self.pairs.clone()) }
    }
}

/// Carries one complete pairing that agrees with the choices so far. A choice that it cannot be
/// bent to is a dead end, known at once and not at the bottom of the tree.
#[derive(Clone)]
pub(crate) struct Guided<'a> {
    pairer: Pairer<'a>,
    witness: Matching<'a>,
    stuck: bool,
}

impl<'a> Guided<'a> {
    /// `None` if the largest matching leaves someone out.
    pub(crate) fn new(pairer: Pairer<'a>, largest: Matching<'a>) -> Option<Self> {
        if !largest.is_complete() {
            return None;
        }
        Some(Self { pairer, witness: largest, stuck: false })
    }
}

impl<'a> Search for Guided<'a> {
    type Choice = Edge;

    fn choices(&self) -> impl Iterator<Item = Edge> + use<'a> {
        self.pairer.choices()
    }

    fn allows(&self, pair: Edge) -> bool {
        !self.stuck && self.pairer.allows(pair)
    }

    fn apply(&mut self, pair: Edge) {
        self.pairer.apply(pair);
        self.stuck = !self.witness.force(pair, &self.pairer.paired);
    }

    /// The witness needs no undoing: what agrees with more choices agrees with fewer.
    fn undo(&mut self, pair: Edge) {
        self.pairer.undo(pair);
        self.stuck = false;
    }

    fn is_solution(&self) -> bool {
        self.pairer.is_solution()
    }
}
