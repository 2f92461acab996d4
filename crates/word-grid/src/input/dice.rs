//! Reads dice, one a line.

use std::str::FromStr;

use backtracking_core::LimitError;
use puzzle_input::{InputError, Warning, below_title, lines, settle};

use super::tile::{READER, TileReader};
use crate::{Dice, ErrorKind, MAX_CELLS, ReadOptions};

impl Dice {
    /// Reads one die a line, with its faces written as a board's row is: `AAEEGN`, or `Qu H I M N U`.
    /// Dice may differ in their numbers of faces. A title above them is passed over with a note.
    ///
    /// # Errors
    /// If a face is no tile, or there are no dice; and past [`MAX_CELLS`] dice or faces on one.
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        // No face is a word of more than three letters, beside other words.
        let is_title = |line| {
            let mut words = READER.words(line);
            words.clone().nth(1).is_some() && words.any(|word| word.characters().nth(3).is_some())
        };
        let (rows, title) = below_title(READER.rows(lines(text)), is_title);
        let mut tiles = TileReader::new(options);
        let mut dice = Vec::new();
        for row in rows {
            let mut faces = Vec::new();
            tiles.read_row(row, &mut faces)?;
            dice.extend((!faces.is_empty()).then_some(faces));
            LimitError::check_size(dice.len(), MAX_CELLS, "dice")?;
        }
        if dice.is_empty() {
            return Err(InputError::of(ErrorKind::NoDice));
        }
        let warnings = title.into_iter().chain(tiles.warnings(&dice.concat())).collect();
        Ok((Self(dice), settle(warnings, options.as_written)?))
    }
}

impl FromStr for Dice {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Self::read(text, &ReadOptions::default())?.0)
    }
}
