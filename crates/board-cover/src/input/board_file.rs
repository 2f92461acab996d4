//! Reads a board.

use std::str::FromStr;

use puzzle_input::{Grid, InputError, Span};

use crate::board::{Board, MAX_CELLS};
use crate::error::ErrorKind;

impl FromStr for Board {
    type Err = InputError;

    /// Reads one row a line, spaced or not: `.` or `0` is to be covered, `#` or `1` is blocked.
    ///
    /// # Errors
    /// If there is another symbol, the rows are no rectangle, or there are over [`MAX_CELLS`] cells.
    fn from_str(text: &str) -> Result<Self, InputError> {
        let is_free = |symbol| match symbol {
            '.' | '0' => Some(true),
            '#' | '1' => Some(false),
            _ => None,
        };
        let unknown =
            |cell: Span<'_>| cell.error_of(ErrorKind::UnknownBoardSymbol { found: cell.excerpt() });
        Grid::read_symbols(text, MAX_CELLS, is_free, unknown).map(Self::from_grid)
    }
}
