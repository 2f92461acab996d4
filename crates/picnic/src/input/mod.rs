//! Reads people and their friends from text.
//!
//! [`puzzle_input::table`] cuts the text into cells. They are read as a matrix if they have that
//! shape, and otherwise as a list, which is then checked for things that may not be people.

mod doubts;
mod history;
mod list;
mod matrix;
mod options;
mod people;
mod printed;
mod roster;
mod several;
mod sign;
mod weights;

use std::str::FromStr;

use puzzle_input::table::Table;
use puzzle_input::{InputError, Warning};

use crate::Picnic;
pub use history::ROUNDS_HEADER;
use list::List;
use matrix::Matrix;
pub use options::ReadOptions;
pub use roster::Roster;

impl Picnic {
    /// Reads a [table](puzzle_input::table) whose rows each name a person and then their friends,
    /// or a matrix with the same names in its first row and first column. A cell may list several
    /// friends.
    ///
    /// The warnings tell of things that may not be people, and of how the text was read. Each has a
    /// [`WarningKind`](crate::WarningKind), or one of the table's.
    ///
    /// # Errors
    /// An [`ErrorKind`](crate::ErrorKind) or one of the table's, or a size limit as in
    /// [`new`](Self::new).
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
        let table_options = options.for_table();
        let (table, mut warnings) = Table::read(text, &table_options)?;

        if options.columns.is_empty()
            && let Some(matrix) = Matrix::find(&table, false)
        {
            return Ok((matrix.read(&mut warnings)?, warnings));
        }
        if options.columns.is_empty() {
            list::refuse_third_words(&table)?;
        }
        let list = List::read(&table, &mut warnings)?;
        warnings.extend(doubts::about(&list, &table_options));
        Ok((list.to_picnic()?, warnings))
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

/// Like [`Picnic::read`], with the default options and without the warnings.
impl FromStr for Picnic {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (picnic, _warnings) = Self::read(text, &ReadOptions::default())?;
        Ok(picnic)
    }
}
