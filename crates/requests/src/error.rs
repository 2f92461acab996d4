//! Why a request has no answer.

use std::io;

use backtracking_core::{BigUint, LimitError};
use puzzle_input::InputError;

use crate::Location;

/// The outcome of a request, or of a step in answering one.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// What ended a request early.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input is wrong. Its kind is an [`ErrorKind`] of this crate, a problem's, or puzzle-input's.
    #[error("{error}")]
    Input {
        /// The fault.
        error: InputError,
        /// Where it is, if it is in one named input.
        at: Option<Box<Location>>,
    },
    /// A limit of size, time or memory was reached.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// An answer could not be written.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Error {
    pub(crate) fn located(error: InputError, at: Option<Location>) -> Self {
        match error {
            InputError::Limit(limit) => Self::Limit(limit),
            error => Self::Input { error, at: at.map(Box::new) },
        }
    }
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Self::located(error, None)
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        InputError::of(kind).into()
    }
}

/// The faults of a request that no problem's reader sees.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    /// A position was asked for after more moves than there are.
    #[error("past the end: the solution has {moves} moves")]
    PastTheEnd {
        /// The length of the solution.
        moves: BigUint,
    },
    /// A range of items ends below its start.
    #[error("the range {first}..{last} runs backwards; write {last}..{first}")]
    BackwardsRange {
        /// Its start.
        first: i128,
        /// Its end.
        last: i128,
    },
    /// A sum was asked of items that cannot be added.
    #[error("a sum needs plain numbers such as 12 or -3.50, but one item is {item:?}")]
    NotAnAmount {
        /// The first such item.
        item: String,
    },
    /// An amount does not fit 64 bits, in the smallest unit that any has.
    #[error(
        "an amount may have 18 digits, but {item:?} has more when written with {places} decimals"
    )]
    LongAmount {
        /// The first such item.
        item: String,
        /// The most decimals that an item or an end of the sums has.
        places: u32,
    },
    /// A total weight was asked of people who come without weights.
    #[error("only a list of pairs can have weights")]
    NoWeights,
    /// A total weight was asked of a pairing with a trio.
    #[error("a trio has no weight; with weights, one person can have a bye")]
    WeightedTrio,
    /// A rank was asked of a filtered list.
    #[error("derangements and sums have no ranks")]
    NoRanks,
    /// A rank was asked of something that is not in the list.
    #[error("{result:?} is not one of the results that `list` prints")]
    NotAResult {
        /// What was given.
        result: String,
    },
    /// The items hold the separator so often that a result cannot be read back in good time.
    #[error("the result can be split into items in too many ways")]
    TooManyReadings {
        /// Whether its items have anything between them.
        separated: bool,
    },
}
