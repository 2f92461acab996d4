//! What the user says about a text.

use puzzle_input::table::{self, Table};
use puzzle_input::{InputError, Warning};

use crate::WarningKind;

/// How a text of people is read. Start from the default and set fields.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// How many rows at the top are titles or headers. Empty rows do not count.
    pub header_rows: usize,
    /// The column of the person, then those of their friends, each by its header or by its number
    /// from 1. With none, every column holds people. See [`table::Options::columns`].
    pub columns: Vec<String>,
    /// Columns of a roster, given like `columns`. People with the same text in one are kept apart.
    pub apart: Vec<String>,
    /// Whether a weight such as `1.500` or `1,500` is fifteen hundred.
    pub thousands: bool,
    /// Whether every cell is a name as it stands, even `Name` or `N/A`, and nothing is in doubt.
    pub as_written: bool,
}

impl ReadOptions {
    /// With `keeps_spaces`, spaces never separate cells.
    pub(crate) fn table<'a>(
        &self,
        text: &'a str,
        keeps_spaces: bool,
    ) -> Result<(Table<'a>, Vec<Warning>), InputError> {
        let mut options = table::Options::default();
        options.header_rows = self.header_rows;
        options.columns = self.columns.clone();
        options.keeps_spaces = keeps_spaces;
        options.as_written = self.as_written;
        Table::read(text, &options)
    }

    /// Passes over a header of known headings, with a note.
    pub(crate) fn find_header(&self, table: &mut Table<'_>) -> Option<Warning> {
        let header = if self.as_written { None } else { table.find_header() }?;
        Some(header.line().note_of(WarningKind::Header { rows: header.number() }))
    }
}
