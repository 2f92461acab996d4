//! Why there is no pairing.

use std::fmt;

/// A reason why there is no pairing, from [`Picnic::obstacle`](crate::Picnic::obstacle).
/// Its words can follow "there is no pairing, because".
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// Pairs take people two at a time, so one would be left over.
    #[non_exhaustive]
    OddPeople {
        /// How many people there are.
        people: usize,
    },
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OddPeople { people } => write!(out, "the number of people is odd: {people}"),
        }
    }
}
