//! Reads a board.

use std::str::FromStr;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{InputError, Span, fold, lines};

use super::layout::{read_rows, read_square};
use crate::{Board, ErrorKind, MAX_TILE_LETTERS, Tile};

impl Board {
    /// A board that holds YES.
    ///
    /// # Examples
    /// ```
    /// assert!(boggle::Board::example().to_string().starts_with("N N N N S\nN E E E N\n"));
    /// ```
    pub fn example() -> Self {
        Self::parse("NNNNS/NEEEN/NEYEN/NEEEN/NNNNN").expect("the example is valid")
    }

    /// Reads rows that end at line ends or at `/`. In a row with spaces or commas each word is a
    /// tile, and otherwise each character is. A first line `ROWS COLUMNS` is accepted.
    ///
    /// # Errors
    /// If a cell is no tile, the first row is a title, or the rows are no rectangle; and past
    /// [`MAX_CELLS`](crate::MAX_CELLS) or [`MAX_TILE_LETTERS`].
    ///
    /// # Examples
    /// ```
    /// let board = boggle::Board::parse("qu i/te")?;
    /// assert_eq!(board.to_string(), "Qu I\nT E\n");
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, InputError> {
        read_board(lines(text))
    }

    /// Reads a board from one line: rows joined by `/`, or a square number of tiles.
    ///
    /// # Errors
    /// [`ErrorKind::NotSquare`], and as [`parse`](Self::parse).
    ///
    /// # Examples
    /// ```
    /// use boggle::Board;
    ///
    /// assert_eq!(Board::parse_line("cats")?, Board::parse("ca/ts")?);
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn parse_line(line: &str) -> Result<Self, InputError> {
        match lines(line).next() {
            Some(row) if !line.contains('/') => read_square(row, read_tile).map(Self),
            _ => Self::parse(line),
        }
    }
}

/// The same as [`Board::parse`].
impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text)
    }
}

pub(super) fn read_board<'a>(
    lines: impl Iterator<Item = Span<'a>> + Clone,
) -> Result<Board, InputError> {
    read_rows(lines, read_tile).map(Board)
}

fn read_tile(cell: Span<'_>) -> Result<Tile, InputError> {
    match *cell.text().as_bytes() {
        [b'.'] => return Ok(Tile::Blocked),
        [b'?'] => return Ok(Tile::Blank),
        // Scoring a board takes microseconds, so the usual tile must take far less.
        [letter] if letter.is_ascii_alphabetic() => {
            return Ok(Tile::Letter(letter.to_ascii_lowercase().into()));
        }
        _ => {}
    }
    let text = fold(cell.text());
    let is_refused = |symbol: char| symbol.is_control() || ".? ".contains(symbol);
    if text.contains(is_refused) {
        return Err(cell.error_of(ErrorKind::NotATile { found: cell.excerpt() }));
    }
    LimitError::check_size(text.chars().count(), MAX_TILE_LETTERS, "letters on a tile")?;
    match text.chars().exactly_one() {
        Ok(letter) => Ok(Tile::Letter(letter)),
        Err(_) => Ok(Tile::Letters(text.as_str().into())),
    }
}
