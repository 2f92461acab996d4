//! Reads people and their friends from text.
//!
//! [`puzzle_input::table`] cuts the text into cells. They are read as a matrix if they have that
//! shape, and otherwise as a list, which is then checked for things that may not be people.

mod columns;
mod doubts;
mod history;
mod list;
mod matrix;
mod options;
mod people;
mod roster;
mod several;
mod sign;
mod weights;

use std::str::FromStr;

use itertools::Itertools;
use puzzle_input::{InputError, Span, Warning, lines, settle};

use crate::{Picnic, WarningKind};
pub use history::ROUNDS_HEADER;
use list::List;
use matrix::Matrix;
pub use options::ReadOptions;
pub use roster::Roster;

impl Picnic {
    /// Reads a [table](puzzle_input::table) whose rows each name a person and then their friends,
    /// or a matrix with the same names in its first row and first column. A cell may list several
    /// friends, and a header of known headings is passed over. The notes tell how the text was read.
    ///
    /// # Errors
    /// An [`ErrorKind`](crate::ErrorKind), a doubt among the [`WarningKind`]s, or either of the
    /// table's; or a size limit as in [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// use picnic::{Picnic, ReadOptions};
    ///
    /// let mut options = ReadOptions::default();
    /// options.columns = vec!["Name".into(), "Friends".into()];
    /// let (picnic, _warnings) = Picnic::read("Time,Name,Friends\n9:15,Ann,Bo;Cy", &options)?;
    /// assert_eq!(picnic.names(), ["Ann", "Bo", "Cy"]);
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        settle(Vec::from_iter(doubts::other_format(text)), options.as_written)?;
        // In `Ann Lee: Bo Kim` the colon separates, and the spaces do not.
        let has_colon =
            |line: Span<'_>| line.text().contains(": ") && !line.text().starts_with(['#', '%']);
        let is_plain = options.as_written || !options.columns.is_empty();
        let (mut table, mut warnings) =
            options.table(text, !is_plain && lines(text).any(has_colon))?;

        if options.columns.is_empty()
            && let Some(matrix) = Matrix::find(&table, false)
        {
            return Ok((matrix.read(&mut warnings)?, settle(warnings, options.as_written)?));
        }
        warnings.extend(options.find_header(&mut table));
        let list = List::read(&table, options, &mut warnings)?;
        warnings.extend(doubts::about(&list, !options.columns.is_empty()));
        if let Some(entry) = list.entries().find(|it| it.friends().contains(&it.person())) {
            let name = list.name(entry.person()).to_owned();
            warnings.push(entry.row.line().note_of(WarningKind::OwnFriend { name }));
        }
        Ok((list.to_picnic()?, settle(warnings, options.as_written)?))
    }

    /// Like [`read`](Self::read), where the only option is to skip the first `header_rows` rows.
    ///
    /// # Errors
    /// As `read`.
    ///
    /// # Examples
    /// ```
    /// let (picnic, warnings) = picnic::Picnic::parse("name, friend\nAnn, Bo", 1)?;
    /// assert_eq!(picnic.names(), ["Ann", "Bo"]);
    /// assert!(warnings.is_empty());
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn parse(text: &str, header_rows: usize) -> Result<(Self, Vec<Warning>), InputError> {
        Self::read(text, &ReadOptions { header_rows, ..ReadOptions::default() })
    }
}

/// Like [`Picnic::read`], with the default options and without the notes.
impl FromStr for Picnic {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (picnic, _warnings) = Self::read(text, &ReadOptions::default())?;
        Ok(picnic)
    }
}
