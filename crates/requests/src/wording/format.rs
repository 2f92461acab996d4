//! The forms that an answer can be written in.

/// How to write an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Plain English text.
    Text,
    /// One JSON value a line.
    Json,
}
