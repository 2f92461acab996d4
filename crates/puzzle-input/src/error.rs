//! What a reader has to say about its input.

use std::any::Any;
use std::fmt;

use backtracking_core::{Detail, LimitError, Wording};

/// A position in a text, counted from 1. Columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.line, self.column)
    }
}

/// Input that cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// It is wrong.
    #[error("{}{message}", place.map(|place| format!("{place}: ")).unwrap_or_default())]
    #[non_exhaustive]
    Invalid {
        /// The cause as data; see [`InputError::kind`].
        kind: Detail,
        /// The cause in words.
        message: String,
        /// Where it is, if it has one place in a text.
        place: Option<Place>,
    },
    /// It is past a limit.
    #[error(transparent)]
    Limit(#[from] LimitError),
}

impl InputError {
    /// A fault without a place. For one with a place, see [`Span::error_of`](crate::Span::error_of).
    pub fn of(kind: impl Wording) -> Self {
        Self::at(None, kind)
    }

    /// A fault at a place that was noted earlier.
    pub fn at(place: Option<Place>, kind: impl Wording) -> Self {
        Self::Invalid { message: kind.to_string(), kind: Detail::new(kind), place }
    }

    /// The cause, if it is a `K`: this crate's [`ErrorKind`](crate::ErrorKind), or a problem's.
    ///
    /// # Examples
    /// ```
    /// use puzzle_input::{ErrorKind, decode};
    ///
    /// let error = decode(b"caf\xe9").unwrap_err();
    /// assert_eq!(error.kind(), Some(&ErrorKind::NotText));
    /// ```
    pub fn kind<K: Any>(&self) -> Option<&K> {
        match self {
            Self::Invalid { kind, .. } => kind.get(),
            Self::Limit(_) => None,
        }
    }

    /// Where the fault is, if it has one place in a text.
    pub fn place(&self) -> Option<Place> {
        match self {
            Self::Invalid { place, .. } => *place,
            Self::Limit(_) => None,
        }
    }
}

/// A *note* on how input was read, or a *doubt* that it was meant so. Readers return only notes,
/// since they [`settle`] their doubts.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What is odd, as data: ask it for the problem's `WarningKind`.
    pub kind: Detail,
    /// What is odd, in words.
    pub message: String,
    /// Where it is.
    pub place: Place,
    /// Whether it is a note, and no doubt.
    pub is_note: bool,
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.place, self.message)
    }
}

/// The rule of every reader: a doubt refuses the input, unless that is to be taken `as_written`.
/// Returns the notes.
///
/// # Errors
/// The first doubt, with its kind and its place.
///
/// # Examples
/// ```
/// let line = puzzle_input::lines("Name").next().unwrap();
/// let doubts = vec![line.warning_of("this could be a header or a person")];
/// assert!(puzzle_input::settle(doubts.clone(), false).is_err());
/// assert_eq!(puzzle_input::settle(doubts, true), Ok(vec![]));
/// ```
pub fn settle(warnings: Vec<Warning>, as_written: bool) -> Result<Vec<Warning>, InputError> {
    let (notes, doubts): (Vec<_>, Vec<_>) = warnings.into_iter().partition(|it| it.is_note);
    match doubts.into_iter().find(|_| !as_written) {
        Some(Warning { kind, message, place, .. }) => {
            Err(InputError::Invalid { kind, message, place: Some(place) })
        }
        None => Ok(notes),
    }
}
