//! The textbook's search as a [`Search`].

use std::sync::Arc;

use backtracking_core::{Explain, Search};
use matchings::{Edges, Relation};

use crate::{Event, Pairs};

/// Two people by number, the earlier first.
pub(crate) type Pair = (usize, usize);

/// Pairs the first unpaired person with each later friend in turn.
#[derive(Clone)]
pub(crate) struct Pairer<'a> {
    /// Who is whose friend: the textbook's `friends`, in a form that takes less room.
    graph: &'a Relation,
    names: &'a Arc<[String]>,
    paired: Vec<bool>,
    /// The textbook's `first`. It is kept up to date, and not looked for afresh in each step.
    first_unpaired: usize,
    pairs: Vec<Pair>,
}

impl<'a> Pairer<'a> {
    pub(crate) fn new(graph: &'a Relation, names: &'a Arc<[String]>) -> Self {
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
    type Choice = Pair;

    fn is_solution(&self) -> bool {
        // Base case: everyone is paired.
        self.first_unpaired == self.paired.len()
    }

    // `use<'a>` promises that the iterator borrows only what lives for `'a`, and not `self`. So the
    // driver can apply a choice while it still holds the iterator.
    fn choices(&self) -> impl Iterator<Item = Pair> + use<'a> {
        // The textbook's loop. Everyone before this person is paired, so only later friends matter.
        let person = self.first_unpaired;
        let friends = (!self.is_solution()).then(|| self.graph.neighbours_from(person, person + 1));
        // `friends` is `None` once everyone is paired, and flattening that gives no choices.
        friends.into_iter().flatten().map(move |friend| (person, friend))
    }

    fn allows(&self, (_, friend): Pair) -> bool {
        !self.paired[friend]
    }

    fn apply(&mut self, (person, friend): Pair) {
        // Choose: pair the two.
        self.paired[person] = true;
        self.paired[friend] = true;
        self.pairs.push((person, friend));

        // Recurse: the driver does that, by asking for the choices of the next unpaired person.
        while self.paired.get(self.first_unpaired) == Some(&true) {
            self.first_unpaired += 1;
        }
    }

    fn undo(&mut self, (person, friend): Pair) {
        // Undo: part them, which makes this person the first unpaired one again.
        self.paired[person] = false;
        self.paired[friend] = false;
        self.pairs.pop();
        self.first_unpaired = person;
    }
}

impl Explain for Pairer<'_> {
    type Event = Event;

    fn on_choice(&self, (person, friend): Pair) -> Event {
        Event::Pair { person: self.names[person].clone(), friend: self.names[friend].clone() }
    }

    fn choice_marks(&self, (person, friend): Pair) -> Vec<usize> {
        vec![person, friend]
    }

    fn on_dead_end(&self) -> Event {
        Event::NoFriendLeft { person: self.names[self.first_unpaired].clone() }
    }

    fn on_solution(&self) -> Event {
        Event::AllPaired { pairs: Pairs::new(self.names, self.pairs.clone()) }
    }
}
