//! Why a request has no answer.

use std::io;

use backtracking_core::{LimitError, Wording};
use puzzle_input::InputError;

use crate::{Location, Text};

/// The outcome of a request, or of a step in answering one.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// What ended a request early.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input is wrong. Its kind is an `ErrorKind` of one of the problems here, or of a reader.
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
    /// The host cannot read or write a file, and has worded why.
    #[error("{0}")]
    File(String),
    /// The host has all that it wants.
    #[error("no more is wanted")]
    Enough,
}

impl Error {
    /// A fault of the request as a whole.
    pub fn of(kind: impl Wording) -> Self {
        InputError::of(kind).into()
    }

    /// A fault in the value of one argument.
    pub(crate) fn in_argument(argument: &'static str, error: InputError) -> Self {
        Text::given(argument, "", "").error(error)
    }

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
