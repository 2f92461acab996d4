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
        /// Whether the input would be read, if it were taken as written.
        is_doubt: bool,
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
            error => Self::Input { error, at: at.map(Box::new), is_doubt: false },
        }
    }

    /// Marks a fault that taking the input as written would settle.
    pub(crate) fn doubt(self) -> Self {
        match self {
            Self::Input { error, at, .. } => Self::Input { error, at, is_doubt: true },
            other => other,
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
    /// There is nothing to select from.
    #[error("there are no items")]
    NoItems,
    /// One word or line is all the items.
    #[error("`{item}` could be the only item, or stand for several")]
    OneItem {
        /// That item.
        item: String,
    },
    /// Commas seem to stand between the items.
    #[error("the commas in `{item}` could be part of an item, or set items apart")]
    CommasInItem {
        /// The first item that has one.
        item: String,
    },
    /// A file of items is a table, and it is not plain which column is meant.
    #[error("this is a table, and more than one of its columns could hold the items")]
    SeveralColumns,
    /// A row of a table of items lacks a cell.
    #[error("this row lacks its label or its amount")]
    MissingCell,
    /// The first line of a file of items reads like a title.
    #[error("this line could be an item or a title; if it is a title, remove it")]
    MayBeTitle,
    /// One of each piece of a built-in set would just fill the board, but they are unlimited.
    #[error(
        "one of each piece would just fill the board, so each could be meant once, or any number of times"
    )]
    AreaOfOneEach,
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
