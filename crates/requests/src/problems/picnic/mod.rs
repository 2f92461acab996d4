//! Requests about pairings.

mod people;

use backtracking_core::{BigUint, LimitError, Limits, Random, StepKind};
pub use people::People;
use people::{histories, note_people, read_with};
pub use picnic::{ErrorKind, Obstacle, Odd, ReadOptions, WarningKind};
use picnic::{Pairs, Picnic, Weighted};
use pictures::Scene;

use crate::listing::outcome;
use crate::{Answer, Cut, Lesson, Listener, Note, Reading, Result, Rule, Sampling, Text, Watching};

/// Some people, and what is wanted of them.
#[derive(Debug)]
pub struct Request {
    /// Who may pair with whom.
    pub people: People,
    /// Histories, or lists of pairs that may not meet.
    pub except: Vec<Text>,
    /// What to do with an odd number of people.
    pub odd: Option<Odd>,
    /// What is wanted.
    pub verb: Verb,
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
    /// Pairings in which no two people meet twice.
    Rounds {
        /// How many, and the seed.
        sampling: Sampling,
        /// Whether their text is a table for a spreadsheet.
        as_table: bool,
    },
    /// A random way for everyone to give a gift, from this seed.
    Gifts(u64),
    /// A largest pairing with the highest total weight. The list of friends must have weights.
    Highest,
    /// The same with the lowest.
    Lowest,
    /// Some steps of the plain search.
    Explain(Watching),
    /// Nothing but how the input was read.
    Read,
}

impl Request {
    pub(super) fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        if let (Verb::Highest | Verb::Lowest, People::Listed { text, options }) =
            (&self.verb, &self.people)
        {
            let weighted = read_with(text, options, listener, Weighted::read)?;
            note_people(weighted.people(), listener);
            return self.answer_by_weight(weighted, limits, listener);
        }
        let mut people = self.people.read(listener)?;
        for history in histories(&self.except, &people, listener)? {
            people = people.except(&history);
        }
        if let Some(odd) = self.odd {
            people = people.with_odd(odd);
        }
        let people = &people;
        listener.before_search(things_to_draw(people))?;
        if let Some(obstacle) = people.obstacle().filter(|_| !matches!(self.verb, Verb::Gifts(_))) {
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
                let drawn = people.samples(&mut sampling.random(), limits, |pairs| {
                    countdown.offer(|| listener.answer(Answer::Pairing(people, &pairs), limits))
                });
                if countdown.saw_none()
                    && let Err(LimitError::Size { .. } | LimitError::Memory | LimitError::Time) =
                        drawn
                {
                    listener.note(Note::NoUniformDraw);
                }
                outcome(drawn?)?;
                if countdown.saw_none() {
                    listener.answer(Answer::None, limits)?;
                }
                !countdown.saw_none()
            }
            Verb::Rounds { sampling, as_table } => {
                rounds(people, *sampling, *as_table, limits, listener)?
            }
            Verb::Gifts(seed) => {
                let Some(gifts) = people.gifts(&mut Random::new(*seed), limits)? else {
                    listener.note(Note::NoGifts);
                    return listener.answer(Answer::None, limits);
                };
                return listener.answer(Answer::Gifts(&gifts), limits);
            }
            Verb::Highest | Verb::Lowest => return Err(crate::ErrorKind::NoWeights.into()),
            Verb::Explain(watching) => {
                let explanation = Lesson::picnic(people)
                    .with_rules((!self.except.is_empty()).then_some(Rule::Exceptions))
                    .record(&people.steps(), *watching, limits)?;
                explanation.give_to(listener, limits)?;
                explanation.part.so_far.count(StepKind::Solution) > 0
            }
            Verb::Read => {
                return listener.answer(
                    Answer::Reading(Reading { scene: Scene::Friends(people), cover: None }),
                    limits,
                );
            }
        };
        // The answer is whole by now, so a limit that is reached here costs only the note.
        if !found_pairing && let Ok(largest) = people.solve(limits) {
            note_left_over(people, &largest, listener);
        }
        Ok(())
    }

    fn answer_by_weight(
        &self,
        mut weighted: Weighted,
        limits: &Limits,
        listener: &mut dyn Listener,
    ) -> Result {
        for history in histories(&self.except, weighted.people(), listener)? {
            weighted = weighted.except(&history);
        }
        let people = weighted.people();
        listener.before_search(things_to_draw(people))?;
        let is_lowest = matches!(self.verb, Verb::Lowest);
        let (mut pairs, total) =
            if is_lowest { weighted.lowest(limits) } else { weighted.highest(limits) }?;
        match self.odd {
            Some(Odd::Trio) if people.names().len() % 2 == 1 => {
                return Err(crate::ErrorKind::WeightedTrio.into());
            }
            Some(_) => pairs = pairs.with_bye(),
            None => {}
        }
        note_left_over(people, &pairs, listener);
        listener.answer(Answer::BestPairing(people, &pairs, total), limits)
    }
}

/// Returns whether it is known that there is a pairing.
fn rounds(
    people: &Picnic,
    sampling: Sampling,
    as_table: bool,
    limits: &Limits,
    listener: &mut dyn Listener,
) -> Result<bool> {
    let amount = usize::try_from(sampling.amount).unwrap_or(usize::MAX);
    match people.rounds(amount, &mut sampling.random(), limits)? {
        Ok(rounds) if as_table => listener.answer(Answer::RoundsTable(&rounds), limits)?,
        Ok(rounds) => rounds
            .iter()
            .try_for_each(|pairs| listener.answer(Answer::Pairing(people, pairs), limits))?,
        Err(obstacle) => {
            // The plainest reasons have been given already.
            if people.obstacle().is_none() {
                listener.note(Note::NoRounds { amount, obstacle });
            }
            listener.answer(Answer::None, limits)?;
            return Ok(false);
        }
    }
    Ok(true)
}

fn things_to_draw(people: &Picnic) -> usize {
    people.names().len().max(usize::try_from(people.friendship_count()).unwrap_or(usize::MAX))
}

/// Says who has no partner in a largest partial pairing, if anyone has none.
fn note_left_over(people: &Picnic, largest: &Pairs, listener: &mut dyn Listener) {
    if !largest.is_complete() {
        let names = largest.named_left_over().map(str::to_owned).collect();
        listener.note(Note::LeftOver { people: people.names().len(), names });
    }
}
