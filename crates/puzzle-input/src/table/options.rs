//! What the user says about a table.

use super::split;
use crate::{InputError, lines};

/// How to read a table. The default is every row and every column.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How many rows at the top are titles or headers. Empty rows do not count.
    pub header_rows: usize,
    /// The columns to keep, in the order wanted. With none, all are kept.
    ///
    /// If all are numbers, they count the columns from 1. Otherwise the header is the first row that
    /// holds the names, whatever their letter case and spaces. It is sought in the header rows and
    /// the ten below them, and what stands above it is a title. Among names, a number counts columns
    /// unless it is a header itself.
    pub columns: Vec<String>,
    /// Whether spaces never separate cells, so that a table of one column may hold `Ann Lee`.
    pub keeps_spaces: bool,
    /// Whether to take the text literally, with no doubts: see [`settle`](crate::settle).
    pub as_written: bool,
}

impl Options {
    /// Reads a list of columns as a user types it: between commas, and quoted if one holds a comma.
    ///
    /// # Errors
    /// [`ErrorKind::UnclosedQuote`](super::ErrorKind::UnclosedQuote).
    ///
    /// # Examples
    /// ```
    /// let columns = puzzle_input::table::Options::parse_columns("2, \"Size, in cm\"")?;
    /// assert_eq!(columns, ["2", "Size, in cm"]);
    /// # Ok::<(), puzzle_input::InputError>(())
    /// ```
    pub fn parse_columns(list: &str) -> Result<Vec<String>, InputError> {
        let mut columns = Vec::new();
        let mut lines = lines(list);
        while let Some(line) = lines.next() {
            let cells = split::cells(line, &mut lines, ',')?;
            columns.extend(cells.into_iter().map(|cell| cell.text.into_owned()));
        }
        Ok(columns)
    }

    /// Whether a column is chosen by its header, so that the table must have one.
    pub(super) fn names_a_column(&self) -> bool {
        self.columns.iter().any(|column| column.parse::<usize>().is_err())
    }
}
