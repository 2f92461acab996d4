//! Reads what the clocks show.

use std::str::FromStr;

use backtracking_core::LimitError;
use puzzle_input::{InputError, Span, Warning, unbracketed};

use super::lines::data_lines;
use crate::clock_sync::ClockSync;
use crate::dial::Dial;
use crate::error::ErrorKind;
use crate::wiring::{MAX_CLOCKS, Wiring};

impl Dial {
    /// Reads what some clocks show, separated by white space or commas, as their positions.
    ///
    /// # Errors
    /// If a number is not on this dial, a spreadsheet's cell is empty, or there are no clocks or
    /// more than [`MAX_CLOCKS`].
    ///
    /// # Examples
    /// ```
    /// assert_eq!(clock_sync::Dial::HOURS.parse("12, 3, 9")?, [0, 1, 3]);
    /// # Ok::<(), clock_sync::InputError>(())
    /// ```
    pub fn parse(self, text: &str) -> Result<Vec<u32>, InputError> {
        self.read(text).map(|(positions, _)| positions)
    }

    /// Like [`parse`](Self::parse), with a note if a title is passed over.
    ///
    /// # Errors
    /// As `parse`.
    ///
    /// # Examples
    /// ```
    /// let (positions, notes) = clock_sync::Dial::HOURS.read("My clocks\n12 3")?;
    /// assert_eq!((positions, notes.len()), (vec![0, 1], 1));
    /// # Ok::<(), clock_sync::InputError>(())
    /// ```
    pub fn read(self, text: &str) -> Result<(Vec<u32>, Vec<Warning>), InputError> {
        let text = unbracketed(text)?;
        let (lines, notes) = data_lines(&text);
        if let Some(gap) = lines.clone().find_map(Span::inner_empty_cell) {
            return Err(gap.error_of(ErrorKind::EmptyCell));
        }
        let mut positions = Vec::new();
        for field in lines.flat_map(Span::fields) {
            positions.push(read_position(self, field)?);
            LimitError::check_size(positions.len(), MAX_CLOCKS, "clocks")?;
        }
        if positions.is_empty() {
            return Err(InputError::of(ErrorKind::NoClocks));
        }
        Ok((positions, notes))
    }
}

/// Reads the hours of sixteen clocks, as [`Dial::parse`] does, and puts them on the standard wiring.
impl FromStr for ClockSync {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::new(Wiring::standard(Dial::HOURS), Dial::HOURS.parse(text)?)
    }
}

fn read_position(dial: Dial, field: Span<'_>) -> Result<u32, InputError> {
    if let Some(position) = field.whole_number().and_then(|number| dial.position(number)) {
        return Ok(position);
    }
    let found = field.excerpt();
    let kind = if dial == Dial::HOURS {
        ErrorKind::NotAnHour { found }
    } else {
        ErrorKind::NotOnDial { highest: dial.positions() - 1, found }
    };
    Err(field.error_of(kind))
}
