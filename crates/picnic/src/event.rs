//! What a step of a trace says.

use std::fmt;

use crate::Pairs;

/// What happened in one step of [`Picnic::explain`](crate::Picnic::explain).
///
/// # Examples
/// ```
/// use picnic::{Event, Limits, Picnic};
///
/// let trace = Picnic::example().explain(1, &Limits::default())?;
/// let event = trace.steps()[0].event.get();
/// assert!(matches!(event, Some(Event::Pair { friend, .. }) if friend == "우리"));
/// # Ok::<(), picnic::LimitError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Two friends are paired. The step that undoes this repeats it.
    #[non_exhaustive]
    Pair {
        /// The name of the first person who was unpaired.
        person: String,
        /// The name of their partner.
        friend: String,
    },
    /// A dead end: the first unpaired person has no unpaired friend.
    #[non_exhaustive]
    NoFriendLeft {
        /// That person's name.
        person: String,
    },
    /// A solution: everyone has a partner.
    #[non_exhaustive]
    AllPaired {
        /// Who is paired with whom.
        pairs: Pairs,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pair { person, friend } => write!(out, "pair {person} with {friend}"),
            Self::NoFriendLeft { person } => write!(out, "{person} has no friend left"),
            Self::AllPaired { pairs } => write!(out, "{pairs}"),
        }
    }
}
