//! What `explain` tells beside the steps.

use picnic::Picnic;
use pictures::Scene;
use pictures::listings::Problem;

use super::NoteKind;
use crate::Lesson;
use crate::explain::{sentence, there_are};

/// A title, or a rule.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Briefing {
    #[error("Picnic: pair everyone with a friend")]
    PairEveryone,
    #[error("Only friends may pair. The first unpaired person always gets a partner next.")]
    FirstUnpaired,
    #[error("The pairs that are listed as exceptions may not meet.")]
    Exceptions,
    #[error("The number of people, {0}, is odd, so one is always left over.")]
    OddPeople(usize),
}

/// Every pairing.
pub fn pairings(people: &Picnic) -> Lesson<'_> {
    let count = people.names().len();
    Lesson::new(Briefing::PairEveryone, Scene::Friends(people))
        .like(Problem::Picnic, true)
        .with_rules([Briefing::FirstUnpaired])
        .with_rules((count % 2 == 1).then_some(Briefing::OddPeople(count)))
        .answered_by(|limits| {
            let why_none = match people.obstacle() {
                Some(obstacle) => Some(NoteKind::NoPairing(obstacle)),
                None => NoteKind::left_over(people, &people.solve(limits)?),
            };
            match why_none {
                Some(reason) => Ok(sentence(reason)),
                None => Ok(there_are(people.count(limits)?, "pairing")),
            }
        })
}
