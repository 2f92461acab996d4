//! What can be wrong with a table, and what can be odd about it.

use itertools::Itertools;

/// Why a table was refused. Get it from [`InputError::kind`](crate::InputError::kind).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A cell starts with a quote, and no quote ends it.
    #[error("a quote on this line is not closed")]
    UnclosedQuote,
    /// A line `sep=` names something that cannot separate cells.
    #[error("`sep=` must be followed by one ASCII sign, as in `sep=;`")]
    BadSeparator,
    /// A chosen column is not there.
    #[error("there is no column `{wanted}`; the columns are {}", listed(columns))]
    #[non_exhaustive]
    NoSuchColumn {
        /// Its name or number, as given.
        wanted: String,
        /// The number of each column that there is, from 1, and the text at its top.
        columns: Vec<(usize, String)>,
    },
    /// A chosen name is the header of two columns.
    #[error("columns {first} and {second} are both called `{wanted}`")]
    #[non_exhaustive]
    TwoColumns {
        /// The name, as given.
        wanted: String,
        /// The number of one column, from 1.
        first: usize,
        /// The number of the other.
        second: usize,
    },
}

/// How a table was read, or why that is in doubt. A note is a [`Warning`](crate::Warning)'s `kind`,
/// and a doubt an [`InputError::kind`](crate::InputError::kind).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// The rows could be split at commas or at semicolons.
    #[error(
        "cells could be separated by `{chosen}` or by `{other}`; \
         a first line `sep={chosen}` or `sep={other}` settles it"
    )]
    #[non_exhaustive]
    TwoSeparators {
        /// The one that is taken as written.
        chosen: char,
        /// The one that stays inside the cells.
        other: char,
    },
    /// This is the first of the comments.
    #[error("lines that start like this one are passed over as comments")]
    Comment,
    /// A row stands above the data.
    #[error("this line is passed over as a title or a header")]
    Title,
    /// A row sums up the others.
    #[error("this line is passed over as a total")]
    Total,
    /// A row goes on past the last header, so a cell may have been split by mistake.
    #[error(
        "this cell has no header, so it could be a remark or the rest of the cell before it; \
         give its column a header, or put quotes around the two"
    )]
    PastTheHeader,
}

/// The first columns, and how many more there are.
fn listed(columns: &[(usize, String)]) -> String {
    const MOST_LISTED: usize = 100;
    let first = columns.iter().take(MOST_LISTED);
    let first = first.map(|(number, top)| format!("{number} `{top}`")).join(", ");
    match columns.len().saturating_sub(MOST_LISTED) {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}
