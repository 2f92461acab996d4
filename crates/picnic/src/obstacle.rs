//! Why there is no pairing.

use std::fmt;

/// A reason why there is no pairing, as from [`Picnic::obstacle`](crate::Picnic::obstacle), or why
/// there are not enough *rounds*: pairings in which no two people meet twice. Its words can follow
/// "there is no pairing, because".
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// Pairs take people two at a time, so one would be left over.
    #[non_exhaustive]
    OddPeople {
        /// How many people there are.
        people: usize,
    },
    /// Each pair takes one person from each of two *rosters*, or lists of names, and their lengths
    /// differ too much.
    #[non_exhaustive]
    UnevenSides {
        /// The people on the first.
        first: usize,
        /// The people on the second.
        second: usize,
    },
    /// However the pairs are chosen, someone is left over.
    SomeoneLeftOver,
    /// There are not enough people for one group.
    #[non_exhaustive]
    FewPeople {
        /// How many there are.
        people: usize,
        /// How many a group has.
        size: usize,
    },
    /// Some people may not meet each other, and there are fewer groups than they.
    #[non_exhaustive]
    ManyApart {
        /// The first of them.
        name: String,
        /// How many they are.
        people: usize,
        /// How many groups there are.
        groups: usize,
    },
    /// A group has more people than there are groups to part them in the next round.
    #[non_exhaustive]
    FewGroups {
        /// How many groups there are.
        groups: usize,
        /// How many people the largest has.
        size: usize,
    },
    /// Someone may meet fewer people than the rounds would have them meet.
    #[non_exhaustive]
    FewPartners {
        /// That person.
        name: String,
        /// How many they may meet.
        partners: usize,
    },
    /// The rounds would take more pairs than may meet.
    #[non_exhaustive]
    FewPairs {
        /// How many may meet.
        pairs: u64,
        /// How many meet in one round.
        per_round: u64,
    },
    /// A complete search found that every choice of rounds has two people meet twice, or who may not.
    AlwaysRepeats,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OddPeople { people } => write!(out, "the number of people is odd: {people}"),
            Self::UnevenSides { first, second } => {
                write!(out, "the two rosters have {first} and {second} people")
            }
            Self::SomeoneLeftOver => {
                write!(out, "someone is left over, however the pairs are chosen")
            }
            Self::FewPeople { people, size } => {
                write!(out, "a group takes {size} people, and the roster has {people}")
            }
            Self::ManyApart { name, people, groups } => write!(
                out,
                "{people} people, {name} among them, each need a group of their own, and the number of groups is only {groups}"
            ),
            Self::FewGroups { groups, size } => write!(
                out,
                "{size} people who share a group must all part in the next round, and the number of groups is only {groups}"
            ),
            Self::FewPartners { name, partners } => {
                write!(out, "{name} may meet only {partners} of the others")
            }
            Self::FewPairs { pairs, per_round } => {
                write!(out, "each round takes {per_round} of the {pairs} pairs that may meet")
            }
            Self::AlwaysRepeats => {
                write!(
                    out,
                    "a complete search found that two people would always meet twice, or meet although they may not"
                )
            }
        }
    }
}
