//! What the user says about a text.

use puzzle_input::table;

/// How [`Picnic::read`](crate::Picnic::read) reads a text. Start from the default and set fields.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// How many rows at the top are titles or headers. Empty rows do not count.
    pub header_rows: usize,
    /// The column of the person, then those of their friends, each by its header or by its number
    /// from 1. With none, every column holds people. See [`table::Options::columns`].
    pub columns: Vec<String>,
}

impl ReadOptions {
    pub(super) fn for_table(&self) -> table::Options {
        let mut options = table::Options::default();
        options.header_rows = self.header_rows;
        options.columns = self.columns.clone();
        options
    }
}
