//! Requests about pairings.

use backtracking_core::{BigUint, Limits, StepKind};
pub use picnic::{ErrorKind, ReadOptions, WarningKind};
use picnic::{Pairs, Picnic};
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
        // A verb that finds a pairing has shown that nobody is left over, at no further cost.
        let found_pairing = match &self.verb {
            Verb::Count => {
                let count = people.count(limits)?;
                let found_pairing = count != BigUint::ZERO;
                listener.answer(Answer::Count(count), limits)?;
                found_pairing
            }
            Verb::List(cut) => {
                let mut countdown = cut.countdown();
                outcome(people.visit(cut.shard, limits, |pairs| {
                    countdown.offer(|| listener.answer(Answer::Pairing(people, &pairs), limits))
                })?)?;
                !countdown.saw_none()
            }
            Verb::Solve => {
                let largest = people.solve(limits)?;
                listener.answer(Answer::LargestPairing(people, &largest), limits)?;
                note_left_over(people, &largest, listener);
                return Ok(());
            }
            Verb::Sample(sampling) => {
                let mut countdown = sampling.countdown();
                outcome(people.samples(&mut sampling.random(), limits, |pairs| {
                    countdown.offer(|| listener.answer(Answer::Pairing(people, &pairs), limits))
                })?)?;
                if countdown.saw_none() {
                    listener.answer(Answer::None, limits)?;
                }
                !countdown.saw_none()
            }
            Verb::Explain(most_steps) => {
                let trace = people.explain(*most_steps, limits)?;
                let found_pairing = trace.count(StepKind::Solution) > 0;
                let explanation = Explanation {
                    task: Task::PairEveryone,
                    scene: Scene::Friends(people),
                    trace,
                    remark: None,
                };
                listener.answer(Answer::Explanation(explanation), limits)?;
                found_pairing
            }
        };
        // The answer is whole by now, so a limit that is reached here costs only the note.
        if !found_pairing && let Ok(largest) = people.solve(limits) {
            note_left_over(people, &largest, listener);
        }
        Ok(())
    }
}

/// Says who has no partner in a largest partial pairing, if anyone has none.
fn note_left_over(people: &Picnic, largest: &Pairs, listener: &mut dyn Listener) {
    if !largest.is_complete() {
        let names = largest.named_left_over().map(str::to_owned).collect();
        listener.note(Note::LeftOver { people: people.names().len(), names });
    }
}
