//! Requests about pairings.

use backtracking_core::Limits;
use picnic::Picnic;
pub use picnic::{ErrorKind, ReadOptions, WarningKind};
use pictures::Scene;

use crate::listing::outcome;
use crate::{Answer, Cut, Explanation, Listener, Note, Result, Sampling, Task, Text};

/// Some people, and what is wanted of them.
#[derive(Debug)]
pub struct Request {
    /// Who may pair with whom.
    pub people: People,
    /// What is wanted.
    pub verb: Verb,
}

/// Where the people come from.
#[derive(Debug)]
pub enum People {
    /// The built-in example.
    Example,
    /// A list of friends.
    Listed {
        /// The list.
        text: Text,
        /// How to read it.
        options: ReadOptions,
    },
}

/// What can be asked of some people.
#[derive(Debug)]
pub enum Verb {
    /// The number of pairings.
    Count,
    /// The pairings.
    List(Cut),
    /// One pairing, or else a largest partial one.
    Solve,
    /// Random pairings.
    Sample(Sampling),
    /// At most this many steps of the plain search.
    Explain(usize),
}

impl People {
    fn read(&self, listener: &mut dyn Listener) -> Result<Picnic> {
        match self {
            Self::Example => Ok(Picnic::example()),
            Self::Listed { text, options } => {
                text.parse_with_warnings(listener, |text| Picnic::read(text, options))
            }
        }
    }
}

impl Request {
    pub(super) fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        let people = &self.people.read(listener)?;
        listener.before_search(people.names().len().max(people.friendships().count()))?;
        if let Some(obstacle) = people.obstacle() {
            listener.note(Note::NoPairing(obstacle));
        }
        match &self.verb {
            Verb::Count => listener.answer(Answer::Count(people.count(limits)?), limits),
            Verb::List(cut) => {
                let mut countdown = cut.countdown();
                outcome(people.visit(cut.shard, limits, |pairs| {
                    countdown.offer(|| listener.answer(Answer::Pairing(people, &pairs), limits))
                })?)
            }
            Verb::Solve => {
                listener.answer(Answer::LargestPairing(people, &people.solve(limits)?), limits)
            }
            Verb::Sample(sampling) => {
                let mut countdown = sampling.countdown();
                outcome(people.samples(&mut sampling.random(), limits, |pairs| {
                    countdown.offer(|| listener.answer(Answer::Pairing(people, &pairs), limits))
                })?)?;
                if countdown.saw_none() { listener.answer(Answer::None, limits) } else { Ok(()) }
            }
            Verb::Explain(most_steps) => {
                let explanation = Explanation {
                    task: Task::PairEveryone,
                    scene: Scene::Friends(people),
                    trace: people.explain(*most_steps, limits)?,
                    remark: None,
                };
                listener.answer(Answer::Explanation(explanation), limits)
            }
        }
    }
}
