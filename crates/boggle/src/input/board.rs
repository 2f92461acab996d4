//! Reads a board.

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{Grid, InputError, Span, fold, lines};

use crate::{Board, MAX_CELLS, MAX_TILE_LETTERS, Tile};

impl Board {
    /// A board that holds YES.
    pub fn example() -> Self {
        Self::parse("NNNNS/NEEEN/NEYEN/NEEEN/NNNNN").expect("the example is valid")
    }

    /// Reads rows that end at line ends or at `/`. In a row with spaces or commas each word is a
    /// tile, and otherwise each character is. A first line `ROWS COLUMNS` is accepted.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let rows = lines(text)
            .flat_map(|line| line.split(|symbol| symbol == '/'))
            .filter(|row| !row.is_blank());
        // Digits in the first row alone are a size or a title, not tiles.
        let has_digit = |row: Span<'_>| row.text().contains(|symbol: char| symbol.is_ascii_digit());
        let digits_allowed = rows.clone().skip(1).any(has_digit) || rows.clone().nth(1).is_none();
        let board = Grid::parse_rows(rows.clone(), MAX_CELLS, |row, tiles| {
            read_row(row, digits_allowed, tiles)
        })?;
        match rows.clone().next().filter(|_| starts_with_prose(&board)) {
            Some(title) => {
                Err(title.error("this line looks like a title and not a row of tiles; remove it"))
            }
            None => Ok(Self(board)),
        }
    }

    /// Reads a board from one line: rows joined by `/`, or a square number of tiles.
    pub fn parse_line(line: &str) -> Result<Self, InputError> {
        let Some(row) = lines(line).next().filter(|_| !line.contains('/')) else {
            return Self::parse(line);
        };
        let mut tiles = Vec::with_capacity(32);
        read_row(row, true, &mut tiles)?;
        let side = tiles.len().isqrt();
        if side * side != tiles.len() {
            return Err(row.error(format!(
                "{} tiles do not make a square; join the rows with `/`",
                tiles.len()
            )));
        }
        let mut tiles = tiles.into_iter();
        Grid::from_fn(side, side, MAX_CELLS, |_, _| tiles.next().unwrap_or(Tile::Blocked)).map(Self)
    }
}

impl Tile {
    fn parse(tile: Span<'_>, digits_allowed: bool) -> Result<Self, InputError> {
        match tile.text() {
            "." => return Ok(Self::Blocked),
            "?" => return Ok(Self::Blank),
            _ => {}
        }
        let text = fold(tile.text());
        if text.contains(|symbol: char| {
            symbol.is_control()
                || ".? ".contains(symbol)
                || (symbol.is_ascii_digit() && !digits_allowed)
        }) {
            return Err(tile.expected("a tile of letters, `.` or `?`"));
        }
        LimitError::check_size(text.chars().count(), MAX_TILE_LETTERS, "letters on a tile")?;
        Ok(text
            .chars()
            .exactly_one()
            .map_or_else(|_| Self::Letters(text.as_str().into()), Self::Letter))
    }
}

/// Whether the first row is mostly words, a long one among them, above rows of single letters.
fn starts_with_prose(board: &Grid<Tile>) -> bool {
    let longer_than = |tiles: &[Tile], letters| {
        tiles
            .iter()
            .filter(|tile| matches!(tile, Tile::Letters(text) if text.chars().count() > letters))
            .count()
    };
    let (top, rest) = board.cells().split_at(board.columns());
    2 * longer_than(top, 1) > top.len()
        && longer_than(top, 3) > 0
        && !rest.is_empty()
        && longer_than(rest, 1) <= 1
}

fn read_row(row: Span<'_>, digits_allowed: bool, tiles: &mut Vec<Tile>) -> Result<(), InputError> {
    // Scoring a board takes microseconds, so the usual row must take less.
    if row.text().len() <= MAX_CELLS && row.text().bytes().all(|byte| byte.is_ascii_alphabetic()) {
        tiles.extend(
            row.text().bytes().map(|letter| Tile::Letter(letter.to_ascii_lowercase().into())),
        );
        return Ok(());
    }
    let mut read = |tile| {
        tiles.push(Tile::parse(tile, digits_allowed)?);
        Ok(LimitError::check_size(tiles.len(), MAX_CELLS, "cells")?)
    };
    match row.fields().exactly_one() {
        Ok(unspaced) => unspaced.characters().try_for_each(&mut read),
        Err(mut spaced) => spaced.try_for_each(&mut read),
    }
}
