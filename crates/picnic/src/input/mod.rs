//! Reads people and their friends from text.

mod read;
mod row;
mod suspicion;

use puzzle_input::{InputError, Warning};

use crate::Picnic;

impl Picnic {
    /// Reads lines that each name a person and then their friends, separated by commas, semicolons
    /// or tabs, or else two names separated by spaces. The first `header_rows` rows that are not
    /// empty are skipped. The warnings tell of things that may not be people.
    pub fn parse(text: &str, header_rows: usize) -> Result<(Self, Vec<Warning>), InputError> {
        read::parse(text, header_rows)
    }
}
