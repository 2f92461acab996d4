//! Pairings, rounds and gifts.

mod answers;
pub mod lesson;
mod options;
mod people;
mod remarks;
mod rounds;

use answers::{Gift, Largest, Pairing};
use backtracking_core::{BigUint, LimitError, StepKind};
use lesson::Briefing;
pub(super) use options::Verb;
use picnic::{Loops, Obstacle, Odd, Pairs, Picnic, Weighted};
pub use remarks::{ErrorKind, NoteKind};
pub(crate) use remarks::{advice, option_for};

use crate::answer::{NOTHING, Plain, counting};
use crate::options::{Sampling, outcome};
use crate::{Error, Host, Note, Result};

impl Verb {
    pub(super) fn answer(&self, host: &mut dyn Host) -> Result {
        let limits = &host.limits();
        let people: Picnic;
        // A verb that finds a pairing has shown that nobody is left over, at no further cost.
        let found_pairing = match self {
            Self::Count(input) => {
                people = input.read(None, host)?;
                let count = people.count(limits)?;
                host.answer(&counting(&count))?;
                count != BigUint::ZERO
            }
            Self::List { input, cut, sharding, drawing } => {
                drawing.prepare(host)?;
                people = input.read(None, host)?;
                let mut countdown = cut.countdown();
                outcome(people.visit(sharding.shard, limits, |pairs| {
                    countdown.offer(|| host.answer(&Pairing(&people, &pairs)))
                })?)?;
                !countdown.saw_none()
            }
            Self::Solve { input, odd, weights: true, lowest, thousands, drawing } => {
                drawing.prepare(host)?;
                return best(&input.weighted(*thousands, host)?, *lowest, odd.get(), host);
            }
            Self::Solve { input, odd, drawing, .. } => {
                drawing.prepare(host)?;
                people = input.read(odd.get(), host)?;
                let pairs = &people.solve(limits)?;
                host.answer(&Largest { people: &people, pairs, total: None })?;
                note_left_over(&people, pairs, host);
                return Ok(());
            }
            Self::Sample { input, odd, sampling, drawing } => {
                drawing.prepare(host)?;
                people = input.read(odd.get(), host)?;
                sample(&people, sampling, host)?
            }
            Self::Rounds(rounds) => return rounds.answer(host),
            Self::Gifts { input, no_swaps, one_loop, seed } => {
                people = input.people(host)?;
                // One circle has no swap, unless it is of two.
                let loops = match (no_swaps, one_loop) {
                    (_, true) if !no_swaps || people.names().len() > 2 => Loops::One,
                    (true, _) => Loops::NoSwaps,
                    _ => Loops::Any,
                };
                let Some(gifts) = people.gifts_in(loops, &mut seed.random(host), limits)? else {
                    let team = match people.lasting_obstacle(2, limits)? {
                        Some(Obstacle::ManyApart { name, people, .. }) => Some((name, people)),
                        _ => None,
                    };
                    host.note(Note::of(NoteKind::NoGifts { loops, team }));
                    return host.answer(&NOTHING);
                };
                if !gifts.is_uniform() {
                    host.note(Note::of(NoteKind::NotUniform));
                }
                return gifts.named().try_for_each(|(giver, receiver)| {
                    host.answer(&Plain(format!("{giver} -> {receiver}"), Gift { giver, receiver }))
                });
            }
            Self::Explain { input, explaining } => {
                let watching = explaining.prepare(host)?;
                people = input.read(None, host)?;
                let explanation = lesson::pairings(&people)
                    .with_rules((!input.except.is_empty()).then_some(Briefing::Exceptions))
                    .record(&people.steps(), watching, host)?;
                host.explanation(&explanation)?;
                explanation.part.so_far.count(StepKind::Solution) > 0
            }
        };
        // The answer is whole by now, so a limit that is reached here costs only the note.
        if !found_pairing && let Ok(largest) = people.solve(limits) {
            note_left_over(&people, &largest, host);
        }
        Ok(())
    }
}

fn best(weighted: &Weighted, is_lowest: bool, odd: Option<Odd>, host: &mut dyn Host) -> Result {
    let (people, limits) = (weighted.people(), &host.limits());
    if odd == Some(Odd::Trio) && people.names().len() % 2 == 1 {
        return Err(Error::of(ErrorKind::WeightedTrio));
    }
    let (pairs, total) =
        if is_lowest { weighted.lowest(limits) } else { weighted.highest(limits) }?;
    let pairs = &if odd.is_some() { pairs.with_bye() } else { pairs };
    note_left_over(people, pairs, host);
    host.answer(&Largest { people, pairs, total: Some(total) })
}

/// Returns whether there is a pairing.
fn sample(people: &Picnic, sampling: &Sampling, host: &mut dyn Host) -> Result<bool> {
    let mut countdown = sampling.countdown();
    let drawn = people.samples(&mut sampling.seed.random(host), &host.limits(), |pairs| {
        countdown.offer(|| host.answer(&Pairing(people, &pairs)))
    });
    if countdown.saw_none() && drawn.as_ref().is_err_and(|limit| *limit != LimitError::Cancelled) {
        host.note(Note::of(NoteKind::NoUniformDraw));
    }
    outcome(drawn?)?;
    if countdown.saw_none() {
        host.answer(&NOTHING)?;
    }
    Ok(!countdown.saw_none())
}

fn note_left_over(people: &Picnic, largest: &Pairs, host: &mut dyn Host) {
    if let Some(kind) = NoteKind::left_over(people, largest) {
        host.note(Note::of(kind));
    }
}
