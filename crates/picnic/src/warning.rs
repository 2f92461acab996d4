//! What can be odd about the input.

use std::fmt;

/// How people were read, or why something may not be a person. Get it from a [`Warning`]'s `kind`.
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
        /// How many rows to skip, with those that were skipped already.
        rows: usize,
    },
    /// A roster has a name twice.
    #[error("{name} is listed already, and is one person; if they are two, tell their names apart")]
    #[non_exhaustive]
    Repeated {
        /// That name.
        name: String,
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
    /// A column seems to hold something other than people.
    #[error("column {column} is read as people, but seems to hold {holds}")]
    #[non_exhaustive]
    NotPeople {
        /// Its number, from 1.
        column: usize,
        /// What it seems to hold.
        holds: ColumnKind,
    },
    /// Two names differ only by punctuation or `.0` at the end.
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
    /// A name usually stands for nobody, as `N/A` does.
    #[error("`{name}` is read as a person; if it stands for nobody, leave its cells empty")]
    #[non_exhaustive]
    Placeholder {
        /// That name.
        name: String,
    },
    /// A row's first cell is empty, so the first of the friends takes the person's place.
    #[error("the first column is empty here, so `{name}` is read as the person of this row")]
    #[non_exhaustive]
    NoPerson {
        /// The start of the first filled cell.
        name: String,
    },
    /// This is the first cell that lists several friends.
    #[error("cells like this one are read as several friends")]
    SeveralFriends,
    /// A cell was split at its commas, although one of the parts is nobody known.
    #[error(
        "`{name}` is read as a friend in a list, but has no row; if this cell is one name \
         with a comma in it, give that name a row of its own"
    )]
    #[non_exhaustive]
    OnlyInLists {
        /// That part.
        name: String,
    },
    /// A cell was not split at its commas or semicolons.
    #[error(
        "`{name}` is read as one name, because its parts are not all people elsewhere; \
         if it is several friends, give each a row of their own"
    )]
    #[non_exhaustive]
    OneName {
        /// The name that holds them.
        name: String,
    },
    /// The table was read as a matrix.
    #[error(
        "this is read as a matrix of {people} people, in which a mark in either direction \
         makes two of them friends"
    )]
    #[non_exhaustive]
    Matrix {
        /// How many names its first row has.
        people: usize,
    },
    /// The table is full of marks, but has not the shape of a matrix.
    #[error(
        "every cell is read as a person; a matrix needs the same names in its first row \
         and its first column, each once"
    )]
    BrokenMatrix,
    /// A matrix holds numbers other than 0 and 1.
    #[error("`{found}` is read as a mark, like every number above 0 in this matrix")]
    #[non_exhaustive]
    WeightAsMark {
        /// The first such number.
        found: String,
    },
    /// Every comma in the weights has three digits after it, and so might set off thousands.
    #[error("`{found}` is read as {read}; if its comma sets off thousands, write it without")]
    #[non_exhaustive]
    CommaAsDecimal {
        /// The first such weight.
        found: String,
        /// What it is taken for.
        read: crate::Weight,
    },
    /// A matrix has crosses beside circles or ticks, so a cross may mean yes or no.
    #[error(
        "beside `{other}`, an x could mean yes or no, and is read as {}; write 1 and 0 to settle it",
        if *cross_is_mark { "yes" } else { "no" }
    )]
    #[non_exhaustive]
    TwoMarks {
        /// The circle or the tick.
        other: String,
        /// Whether a cross makes two people friends.
        cross_is_mark: bool,
    },
}

/// What a column holds instead of people. Its words can follow "it holds".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColumnKind {
    /// Dates or times of day.
    Timestamps,
    /// Numbers that count the rows.
    RowNumbers,
    /// Weights, or any other numbers.
    Numbers,
    /// Email addresses, beside names.
    Addresses,
    /// The same word in every row, or one of very few.
    RepeatedWords,
}

impl fmt::Display for ColumnKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Timestamps => "timestamps",
            Self::RowNumbers => "row numbers",
            Self::Numbers => "weights or other numbers",
            Self::Addresses => "email addresses",
            Self::RepeatedWords => "a word that repeats from row to row",
        })
    }
}
