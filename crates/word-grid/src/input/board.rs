//! Reads a board.

use std::str::FromStr;

use puzzle_input::{InputError, Span, Warning, lines, settle, unbracketed};

use super::layout::{read_layout, read_only_line, read_rows};
use super::tile::TileReader;
use crate::{Board, ErrorKind, ReadOptions};

impl Board {
    /// A board that holds YES.
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// assert!(boggle::Board::example().to_string().starts_with("N N N N S\nN E E E N\n"));
    /// ```
    pub fn example() -> Self {
        "NNNNS/NEEEN/NEYEN/NEEEN/NNNNN".parse().expect("the example is valid")
    }

    /// Reads as [`from_str`](Self::from_str) does, with options, and with notes on how it was read.
    ///
    /// # Errors
    /// As [`from_str`](Self::from_str).
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// use boggle::{Board, ReadOptions, WarningKind};
    ///
    /// let (board, warnings) = Board::read("re- a/d s", &ReadOptions::default())?;
    /// assert_eq!(board.to_string(), "Re- A\nD S\n");
    /// assert!(matches!(warnings[0].kind.get(), Some(WarningKind::NotALetter { sign: '-', .. })));
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        read_board(lines(&unbracketed(text)?), options)
    }

    /// Like [`parse_line`](Self::parse_line), with options, and with notes about the tiles.
    ///
    /// # Errors
    /// As [`parse_line`](Self::parse_line).
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// let mut options = boggle::ReadOptions::default();
    /// options.turkic = true;
    /// let (board, _warnings) = boggle::Board::read_line("KIRİ", &options)?;
    /// assert_eq!(board.to_string(), "K ı\nR İ\n");
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn read_line(
        line: &str,
        options: &ReadOptions,
    ) -> Result<(Self, Vec<Warning>), InputError> {
        let mut tiles = TileReader::new(options);
        let board = Self(match lines(line).next() {
            Some(row) if !line.contains('/') => {
                read_only_line(row, &mut tiles, |count| side(row, count))?
            }
            _ => read_rows(lines(line), &mut tiles)?,
        });
        let warnings = tiles.warnings(board.grid().cells());
        Ok((board, settle(warnings, options.as_written)?))
    }

    /// Reads a board from one line: rows joined by `/` or spaces, or a square number of tiles.
    ///
    /// # Errors
    /// [`ErrorKind::NotSquare`], and as [`from_str`](Self::from_str).
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// use boggle::Board;
    ///
    /// assert_eq!(Board::parse_line("cats")?, "ca/ts".parse()?);
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn parse_line(line: &str) -> Result<Self, InputError> {
        Ok(Self::read_line(line, &ReadOptions::default())?.0)
    }
}

/// Reads rows that end at line ends or at `/`. In a row with spaces or commas each word is a
/// tile, and otherwise each character is. A first line `ROWS COLUMNS` is accepted, and
/// boxes, bars and brackets are passed over. On one line, 16, 25 or 36 tiles are the square.
///
/// # Errors
/// If a cell is no tile, the first row is a title, the rows are no rectangle or are in doubt; and past
/// [`MAX_CELLS`](crate::MAX_CELLS) or [`MAX_TILE_LETTERS`](crate::MAX_TILE_LETTERS).
///
/// # Examples
/// ```
/// # use word_grid as boggle;
/// let board: boggle::Board = "qu i/te".parse()?;
/// assert_eq!(board.to_string(), "Qu I\nT E\n");
/// # Ok::<(), boggle::InputError>(())
/// ```
impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Self::read(text, &ReadOptions::default())?.0)
    }
}

/// The side of the square that the `tiles` of a line make.
fn side(line: Span<'_>, tiles: usize) -> Result<usize, InputError> {
    let side = tiles.isqrt();
    if side * side == tiles { Ok(side) } else { Err(line.error_of(ErrorKind::NotSquare { tiles })) }
}

pub(super) fn read_board<'a>(
    lines: impl Iterator<Item = Span<'a>> + Clone,
    options: &ReadOptions,
) -> Result<(Board, Vec<Warning>), InputError> {
    let mut tiles = TileReader::new(options);
    let (grid, mut warnings) = read_layout(lines, &mut tiles)?;
    warnings.extend(tiles.warnings(grid.cells()));
    Ok((Board(grid), settle(warnings, options.as_written)?))
}
