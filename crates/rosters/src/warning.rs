//! How people were read, and what may not be a person.

use std::fmt;

/// How people were read, or why that is in doubt. A note is a [`Warning`]'s `kind`, and a doubt an
/// [`InputError::kind`](crate::InputError::kind).
///
/// # Examples
/// ```
/// # use rosters as picnic;
/// use picnic::{ReadOptions, Roster, WarningKind};
///
/// let (_, warnings) = Roster::read("Name\nAnn\nBo", &ReadOptions::default())?;
/// assert!(matches!(warnings[0].kind.get(), Some(WarningKind::Header { rows: 1, .. })));
/// # Ok::<(), picnic::InputError>(())
/// ```
///
/// [`Warning`]: puzzle_input::Warning
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// A note: a row of known headings is passed over, with any titles above it.
    #[error("this line is passed over as a header")]
    #[non_exhaustive]
    Header {
        /// How many rows are passed over.
        rows: usize,
    },
    /// A note: this is the first cell that lists several friends.
    #[error("cells like this one are read as several friends")]
    SeveralFriends,
    /// A note: this is the first row that lists a person among their own friends.
    #[error("{name} is listed as their own friend, which is ignored")]
    #[non_exhaustive]
    OwnFriend {
        /// That person.
        name: String,
    },
    /// A note: the table was read as a matrix.
    #[error(
        "this is read as a matrix of {people} people, in which a mark in either direction \
         makes two of them friends"
    )]
    #[non_exhaustive]
    Matrix {
        /// How many names its first row has.
        people: usize,
    },
    /// A matrix has crosses beside circles or ticks. It is a note if every pair has one of those,
    /// for then a cross means no.
    #[error("beside `{other}`, an x {}", match cross_is_mark {
        true => "could mean yes or no; write 1 and 0",
        false => "is read as no",
    })]
    #[non_exhaustive]
    TwoMarks {
        /// The circle or the tick.
        other: String,
        /// Whether a cross makes two people friends, if the matrix is taken as written.
        cross_is_mark: bool,
    },
    /// The table is full of marks, but has not the shape of a matrix.
    #[error(
        "this could be a list of people or a matrix; a matrix needs the same names in its first \
         row and its first column, each once"
    )]
    BrokenMatrix,
    /// A matrix holds numbers other than 0 and 1.
    #[error("`{found}` could be a mark or a weight")]
    #[non_exhaustive]
    WeightAsMark {
        /// The first such number.
        found: String,
    },
    /// The text is in another program's format.
    #[error("this is a {format} file; write each pair on a line of its own, as in `Ann, Bo`")]
    #[non_exhaustive]
    OtherFormat {
        /// DIMACS or Graphviz.
        format: &'static str,
    },
    /// The first row reads like a title, or has a known heading beside other words.
    #[error("this line could be people, or a title or a header")]
    #[non_exhaustive]
    MayBeHeader {
        /// How many rows to skip, if it is a header.
        rows: usize,
    },
    /// A header was declared for two rosters, and one of them may have none.
    #[error("the first row `{name}` could be a header or a person")]
    #[non_exhaustive]
    OneHeader {
        /// The start of that row.
        name: String,
    },
    /// The first row could count the people and the friendships.
    #[error("this line could be people, or the numbers of people and pairs")]
    Sizes,
    /// A later row reads like a heading, a title or a total.
    #[error("`{name}` could be a person, or a heading or a total; keep only the rows of people")]
    #[non_exhaustive]
    NotAPerson {
        /// Its first name.
        name: String,
    },
    /// A roster has a name twice.
    #[error(
        "{name} is listed twice, and could be one person or two; remove one, or tell them apart"
    )]
    #[non_exhaustive]
    Repeated {
        /// That name.
        name: String,
    },
    /// A column of teams has no team twice, and names a person.
    #[error(
        "`{name}` could be a team or a person to avoid; give two who must be apart the same word"
    )]
    #[non_exhaustive]
    TeamOrPerson {
        /// That name.
        name: String,
    },
    /// A list of friends has no friendship.
    #[error("each line has one name, so this could be a roster, or people who have no friends")]
    LoneNames,
    /// The lines of a list of friends read like full names.
    #[error("the two words of each line could be one person's name, or two friends")]
    FullNames,
    /// A column holds something other than people.
    #[error("column {column} could be people, but seems to hold {holds}")]
    #[non_exhaustive]
    NotPeople {
        /// Its number, from 1.
        column: usize,
        /// What it seems to hold.
        holds: ColumnKind,
    },
    /// Two names differ only by punctuation or `.0` at the end.
    #[error(
        "`{punctuated}` and `{plain}` could be one person or two; write one name alike everywhere"
    )]
    #[non_exhaustive]
    NearTwins {
        /// The name with the punctuation.
        punctuated: String,
        /// The name without it.
        plain: String,
    },
    /// A row seems to separate its names differently from the others.
    #[error(
        "a name on this line could be one person or several; other lines separate names with {usual:?}"
    )]
    #[non_exhaustive]
    OtherSeparator {
        /// The separator of most rows.
        usual: char,
    },
    /// A row's first cell is empty.
    #[error(
        "the first column is empty here, so `{name}` could be a friend or the row's person; fill it in"
    )]
    #[non_exhaustive]
    NoPerson {
        /// The start of the first filled cell.
        name: String,
    },
    /// Nothing shows whether the commas or spaces in a text separate names.
    #[error("`{name}` could be one person or several; give each person a row of their own")]
    #[non_exhaustive]
    OneName {
        /// That text.
        name: String,
    },
    /// A row of a history has three members or more, and nothing shows who has met whom.
    #[error(
        "these people could be one group, or the first could have met each of the others; \
         write a group as `Ann & Bo & Cy`, and one person's list as `Ann: Bo, Cy`"
    )]
    GroupOrList,
    /// A text in a history has a member's name in it, or is a part of one.
    #[error(
        "`{found}` could be {member}, or someone who has left; write a member's name as the group has it"
    )]
    #[non_exhaustive]
    AlmostAMember {
        /// The start of that text.
        found: String,
        /// The member.
        member: String,
    },
    /// A history names members, but never two on one line.
    #[error(
        "no line has two members, so this could be a roster or a list of groups; write each group on one line"
    )]
    NoMeetings,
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
    /// Words such as yes and no, or in lower case beside names with capitals.
    RepeatedWords,
    /// Something whose heading names no people, such as `Team`.
    Headed,
    /// Friends, in front of the column of those who name them.
    Friends,
}

impl fmt::Display for ColumnKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Timestamps => "timestamps",
            Self::RowNumbers => "row numbers",
            Self::Numbers => "weights or other numbers",
            Self::Addresses => "email addresses",
            Self::RepeatedWords => "answers or remarks",
            Self::Headed => "something else, by its heading",
            Self::Friends => "their friends, while the people stand in a later column",
        })
    }
}
