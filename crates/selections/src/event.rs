//! What the steps of a trace say, as data.

use std::fmt;

/// What happened in one step of a trace. Its `Display` is the step's text.
///
/// Items are given as they print. Several items have a space between each and the next.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An item was put in the first free place.
    #[non_exhaustive]
    Put {
        /// The item.
        item: String,
        /// Its place, counted from 1.
        place: usize,
    },
    /// No wanted result starts with the items picked so far.
    #[non_exhaustive]
    Refused {
        /// The items picked so far.
        prefix: String,
        /// Why they lead nowhere.
        reason: Reason,
    },
    /// A place is free, but there is no item to put in it.
    NothingFits,
    /// Every place is filled.
    #[non_exhaustive]
    Found {
        /// The items of the result.
        result: String,
    },
}

/// Why a search refused a prefix. Its `Display` goes after the prefix.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// In a search for derangements, an item is in its old place, or one will have to be.
    KeepsOldPlace,
    /// In a search for a sum, the remaining picks cannot add up to what is missing.
    CannotReachSum,
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Put { item, place } => write!(out, "put {item} in place {place}"),
            Self::Refused { prefix, reason } => write!(out, "{prefix} {reason}"),
            Self::NothingFits => out.write_str("no remaining item fits"),
            Self::Found { result } => out.write_str(result),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::KeepsOldPlace => "keeps an item in its old place, now or later",
            Self::CannotReachSum => "cannot reach the sum",
        })
    }
}
