//! What can be wrong with the input.

/// Why people and their friends were refused. Get it from [`InputError::kind`].
///
/// # Examples
/// ```
/// use picnic::{ErrorKind, Picnic};
///
/// let error = Picnic::parse("Ann Bo\nCy Di Ed", 0).unwrap_err();
/// assert!(matches!(error.kind(), Some(ErrorKind::TooManyWords { is_first: false, .. })));
/// ```
///
/// [`InputError::kind`]: puzzle_input::InputError::kind
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A friendship names a number past the last person.
    #[error("there is no person {person}: the {people} people count from 0")]
    #[non_exhaustive]
    NoSuchPerson {
        /// That number.
        person: usize,
        /// How many people there are.
        people: usize,
    },
    /// The text holds no name.
    #[error("the input names nobody")]
    Nobody,
    /// Spaces separate the names, so a line can hold only one friendship, but this one has more.
    #[error(
        "this line has more than two words; separate the names with commas{}",
        if *is_first { ", or skip a title with --header" } else { "" }
    )]
    #[non_exhaustive]
    TooManyWords {
        /// Whether it is the first row that was read, which may be a title.
        is_first: bool,
        /// Whether there are several rows and all have more than two words, as columns would.
        is_table: bool,
    },
    /// A cell of a matrix says neither yes nor no.
    #[error(
        "expected a mark in this matrix (x, O, 1, TRUE, yes or a tick) or none \
         (0, FALSE, no or an empty cell), found `{found}`"
    )]
    #[non_exhaustive]
    NotAMark {
        /// The start of the cell.
        found: String,
    },
}
