//! Reads people and their friends from text.

mod read;
mod row;
mod suspicion;

use std::str::FromStr;

use puzzle_input::{InputError, Warning};

use crate::Picnic;

impl Picnic {
    /// Reads lines that each name a person and then their friends, separated by commas, semicolons
    /// or tabs, or else two names separated by spaces. The first `header_rows` rows that are not
    /// empty are skipped. The warnings tell of things that may not be people, each with a
    /// [`WarningKind`](crate::WarningKind).
    ///
    /// # Errors
    /// An [`ErrorKind`](crate::ErrorKind), or a size limit as in [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// let (picnic, warnings) = picnic::Picnic::parse("name, friend\nAnn, Bo", 1)?;
    /// assert_eq!(picnic.names(), ["Ann", "Bo"]);
    /// assert!(warnings.is_empty());
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn parse(text: &str, header_rows: usize) -> Result<(Self, Vec<Warning>), InputError> {
        read::parse(text, header_rows)
    }
}

/// Like [`Picnic::parse`], with no rows skipped and without the warnings.
impl FromStr for Picnic {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (picnic, _warnings) = Self::parse(text, 0)?;
        Ok(picnic)
    }
}
