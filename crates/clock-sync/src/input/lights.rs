//! Reads a grid of lights.

use std::str::FromStr;

use puzzle_input::{Grid, InputError, Span};

use crate::error::ErrorKind;
use crate::lights::{Lights, MAX_CELLS};

impl Lights {
    /// Reads a grid, spaced or not, with `O` or `1` for on and `#`, `.` or `0` for off.
    ///
    /// # Errors
    /// If the text is not a rectangle of those symbols, or has more than [`MAX_CELLS`].
    ///
    /// # Examples
    /// ```
    /// let lights = clock_sync::Lights::parse("O.\n.O")?;
    /// assert_eq!(lights.grid().cells(), [true, false, false, true]);
    /// # Ok::<(), clock_sync::InputError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let is_on = |symbol| match symbol {
            'O' | 'o' | '1' => Some(true),
            '#' | '.' | '0' => Some(false),
            _ => None,
        };
        let unknown =
            |cell: Span<'_>| cell.error_of(ErrorKind::NotALight { found: cell.excerpt() });
        Grid::read_symbols(text, MAX_CELLS, is_on, unknown).map(Self)
    }
}

/// The same as [`Lights::parse`].
impl FromStr for Lights {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text)
    }
}
