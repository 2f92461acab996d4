//! What can be wrong with the input, and what can be odd about it.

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
    },
    /// A quoted name runs past the end of its line.
    #[error("a quote on this line is not closed")]
    UnclosedQuote,
    /// A space before a quote keeps it from protecting the separator inside the name.
    #[error("a quoted name must follow its separator directly, without a space")]
    SpaceBeforeQuote,
}

/// Why something that was read as a person may not be one. Get it from a [`Warning`]'s `kind`.
///
/// # Examples
/// ```
/// use picnic::{Picnic, WarningKind};
///
/// let (_, warnings) = Picnic::parse("name,friend\nAnn,Bo", 0)?;
/// assert!(matches!(warnings[0].kind.get(), Some(WarningKind::Header { rows: 1, .. })));
/// # Ok::<(), picnic::InputError>(())
/// ```
///
/// [`Warning`]: puzzle_input::Warning
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// The first rows look like a title or the names of columns.
    #[error(
        "this line is read as people; if it is a title or a header, skip it with --header{}",
        if *rows == 1 { String::new() } else { format!("={rows}") }
    )]
    #[non_exhaustive]
    Header {
        /// How many of the rows that were read look so.
        rows: usize,
    },
    /// The first row looks like the numbers of people and of friendships.
    #[error(
        "this line is read as people; if it gives the numbers of people and pairs, \
         skip it with --header"
    )]
    Sizes,
    /// A row starts like `Ann: Bo`.
    #[error("`{name}` is read as one name; a colon does not separate names")]
    #[non_exhaustive]
    Colon {
        /// The name that holds the colon.
        name: String,
    },
    /// The last column looks like weights, or like part of a matrix.
    #[error(
        "the numbers in the last column are read as people; list friends by name, \
         without weights or a matrix"
    )]
    Weights,
    /// Two names differ only by punctuation at the end.
    #[error("`{punctuated}` and `{plain}` are read as two people")]
    #[non_exhaustive]
    NearTwins {
        /// The name with the punctuation.
        punctuated: String,
        /// The name without it.
        plain: String,
    },
    /// A row seems to separate its names differently from the others.
    #[error("this line is read as one name, because other lines separate names with {usual:?}")]
    #[non_exhaustive]
    OtherSeparator {
        /// The separator of most rows.
        usual: char,
    },
    /// A row lists a person among their own friends.
    #[error("{name} is listed as their own friend, which is ignored")]
    #[non_exhaustive]
    OwnFriend {
        /// That person.
        name: String,
    },
}
