//! What a reader has to say about its input.

use std::fmt;

use backtracking_core::LimitError;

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
        /// The cause.
        message: String,
        /// Where it is, if it has one place in a text.
        place: Option<Place>,
    },
    /// It is past a limit.
    #[error(transparent)]
    Limit(#[from] LimitError),
}

impl InputError {
    /// A fault without a place. For one with a place, see [`Span::error`](crate::Span::error).
    pub fn new(message: impl Into<String>) -> Self {
        Self::Invalid { message: message.into(), place: None }
    }
}

/// Input that was read, but perhaps not as its author meant.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What is odd.
    pub message: String,
    /// Where it is.
    pub place: Place,
}
