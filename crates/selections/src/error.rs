//! What can be wrong with the text of a selection.

/// The reason why a text such as `2 of a b c` could not be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct ParseError {
    pub(crate) kind: ErrorKind,
}

impl ParseError {
    /// What is wrong, as data.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }
}

/// The kinds of [`ParseError`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text of combinations does not start with `K of`.
    #[error("say how many items to choose, as in \"2 of a b c\"")]
    MissingAmount,
    /// The word before `of` is not a whole number that fits a `usize`.
    #[error("expected a number of items before \"of\", but found {found:?}")]
    #[non_exhaustive]
    BadAmount {
        /// The word, or the start of a long one.
        found: String,
    },
    /// A word is not a value of the items' type.
    #[error("cannot read {found:?} as item {position}")]
    #[non_exhaustive]
    BadItem {
        /// The word, or the start of a long one.
        found: String,
        /// Which item it is, counted from 1.
        position: usize,
    },
    /// There are more items than a list can have.
    #[error("past the size limit: at most {most} items")]
    #[non_exhaustive]
    TooManyItems {
        /// How many are allowed.
        most: usize,
    },
}
