//! Reads a board.

use std::str::FromStr;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{Grid, InputError, Span, fold, lines};

use crate::{Board, ErrorKind, MAX_CELLS, MAX_TILE_LETTERS, Tile};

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
    /// [`MAX_CELLS`] or [`MAX_TILE_LETTERS`].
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
            Some(row) if !line.contains('/') => read_square(row),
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
    let rows = lines.flat_map(|line| line.split(|symbol| symbol == '/'));
    let rows = rows.filter(|row| !row.is_blank());

    // Digits in the first row alone are a size or a title, not tiles.
    let has_digit = |row: Span<'_>| row.text().contains(|symbol: char| symbol.is_ascii_digit());
    let is_one_row = rows.clone().nth(1).is_none();
    let digits_allowed = is_one_row || rows.clone().skip(1).any(has_digit);

    let grid = Grid::parse_rows(rows.clone(), MAX_CELLS, |row, tiles| {
        read_row(row, digits_allowed, tiles)
    })?;
    match rows.clone().next() {
        Some(title) if starts_with_prose(&grid) => Err(title.error_of(ErrorKind::TitleRow)),
        _ => Ok(Board(grid)),
    }
}

fn read_square(line: Span<'_>) -> Result<Board, InputError> {
    let mut tiles = Vec::with_capacity(32);
    read_row(line, true, &mut tiles)?;
    let side = tiles.len().isqrt();
    if side * side != tiles.len() {
        return Err(line.error_of(ErrorKind::NotSquare { tiles: tiles.len() }));
    }
    let mut tiles = tiles.into_iter();
    Grid::from_fn(side, side, MAX_CELLS, |_, _| tiles.next().unwrap_or(Tile::Blocked)).map(Board)
}

fn read_row(row: Span<'_>, digits_allowed: bool, tiles: &mut Vec<Tile>) -> Result<(), InputError> {
    // Scoring a board takes microseconds, so the usual row must take less.
    let text = row.text();
    if text.len() <= MAX_CELLS && text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        tiles.extend(text.bytes().map(|letter| Tile::Letter(letter.to_ascii_lowercase().into())));
        return Ok(());
    }
    let mut add_tile = |cell| {
        tiles.push(read_tile(cell, digits_allowed)?);
        Ok(LimitError::check_size(tiles.len(), MAX_CELLS, "cells")?)
    };
    match row.fields().exactly_one() {
        Ok(unspaced) => unspaced.characters().try_for_each(&mut add_tile),
        Err(mut spaced) => spaced.try_for_each(&mut add_tile),
    }
}

fn read_tile(cell: Span<'_>, digits_allowed: bool) -> Result<Tile, InputError> {
    match cell.text() {
        "." => return Ok(Tile::Blocked),
        "?" => return Ok(Tile::Blank),
        _ => {}
    }
    let text = fold(cell.text());
    let is_refused = |symbol: char| {
        let is_refused_digit = symbol.is_ascii_digit() && !digits_allowed;
        symbol.is_control() || ".? ".contains(symbol) || is_refused_digit
    };
    if text.contains(is_refused) {
        return Err(cell.error_of(ErrorKind::NotATile { found: cell.excerpt() }));
    }
    LimitError::check_size(text.chars().count(), MAX_TILE_LETTERS, "letters on a tile")?;
    match text.chars().exactly_one() {
        Ok(letter) => Ok(Tile::Letter(letter)),
        Err(_) => Ok(Tile::Letters(text.as_str().into())),
    }
}

/// Whether the first row is mostly words, a long one among them, above rows of single letters.
fn starts_with_prose(grid: &Grid<Tile>) -> bool {
    let (top, rest) = grid.cells().split_at(grid.columns());
    let is_mostly_words = 2 * count_longer_than(1, top) > top.len();
    let has_long_word = count_longer_than(3, top) > 0;
    // One longer tile below is no evidence: an ordinary board may have its Qu.
    is_mostly_words && has_long_word && !rest.is_empty() && count_longer_than(1, rest) <= 1
}

fn count_longer_than(letters: usize, tiles: &[Tile]) -> usize {
    let is_longer =
        |tile: &&Tile| matches!(tile, Tile::Letters(text) if text.chars().count() > letters);
    tiles.iter().filter(is_longer).count()
}
