//! The faults that any input can have. Each problem has an `ErrorKind` for its own.

/// What is wrong with a text or a grid. Get it from [`InputError::kind`](crate::InputError::kind).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes are neither UTF-8 nor marked as UTF-16.
    #[error("this is not UTF-8 text; save the file as UTF-8")]
    NotText,
    /// A reader met something other than it wanted.
    #[error("expected {what}, found `{found}`")]
    #[non_exhaustive]
    Expected {
        /// What it wanted, in its own words.
        what: String,
        /// The start of what stands there.
        found: String,
    },
    /// A grid was asked for with no rows or no columns.
    #[error("a grid needs at least one row and one column")]
    NoCells,
    /// The text of a grid has no rows.
    #[error("the input is empty: it has no rows")]
    NoRows,
    /// The line above a grid states another size than the grid has.
    #[error(
        "this line gives the size {} by {}, but the grid below it is {} by {}",
        stated.0, stated.1, found.0, found.1
    )]
    #[non_exhaustive]
    WrongSize {
        /// The rows and columns on that line.
        stated: (usize, usize),
        /// The rows and columns of the grid.
        found: (usize, usize),
    },
    /// A row differs in width from most others.
    #[error(
        "this row is {width} wide, but others are {usual}{}",
        if *is_first { "; if it is a title, remove it" } else { "" }
    )]
    #[non_exhaustive]
    RaggedRow {
        /// Its cells.
        width: usize,
        /// The cells of most rows.
        usual: usize,
        /// Whether it is the first row, which may be a title.
        is_first: bool,
    },
    /// A spreadsheet's row leaves a cell empty that other rows fill.
    #[error("this row has an empty cell; fill in every cell of the grid")]
    EmptyCell,
}
