//! Finds the rows and the cells of a board. What one cell shows is for `read_tile` to say.

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{Grid, InputError, Span, Warning};

use crate::{ErrorKind, MAX_CELLS, Tile};

/// Reads a board as people type it, with notes on how it was read.
pub(super) fn read_layout<'a>(
    lines: impl Iterator<Item = Span<'a>> + Clone,
    read_tile: impl FnMut(Span<'a>) -> Result<Tile, InputError>,
) -> Result<(Grid<Tile>, Vec<Warning>), InputError> {
    Ok((read_rows(lines, read_tile)?, Vec::new()))
}

/// Reads rows that end at line ends or at `/`. One row stays one row.
pub(super) fn read_rows<'a>(
    lines: impl Iterator<Item = Span<'a>> + Clone,
    mut read_tile: impl FnMut(Span<'a>) -> Result<Tile, InputError>,
) -> Result<Grid<Tile>, InputError> {
    let rows = lines.flat_map(|line| line.split(|symbol| symbol == '/'));
    let rows = rows.filter(|row| !row.is_blank());

    // Digits in the first row alone are a size or a title, not tiles.
    let has_digit = |row: Span<'_>| row.text().contains(|symbol: char| symbol.is_ascii_digit());
    let is_one_row = rows.clone().nth(1).is_none();
    let digits_allowed = is_one_row || rows.clone().skip(1).any(has_digit);
    let mut read_cell = |cell: Span<'a>| {
        if !digits_allowed && has_digit(cell) {
            return Err(cell.error_of(ErrorKind::NotATile { found: cell.excerpt() }));
        }
        read_tile(cell)
    };

    let grid = Grid::parse_rows(rows.clone(), MAX_CELLS, |row, tiles| {
        read_row(row, &mut read_cell, tiles)
    })?;
    match rows.clone().next() {
        Some(title) if starts_with_prose(&grid) => Err(title.error_of(ErrorKind::TitleRow)),
        _ => Ok(grid),
    }
}

/// Reads a square number of tiles from one line.
pub(super) fn read_square<'a>(
    line: Span<'a>,
    read_tile: impl FnMut(Span<'a>) -> Result<Tile, InputError>,
) -> Result<Grid<Tile>, InputError> {
    let mut tiles = Vec::with_capacity(32);
    read_row(line, read_tile, &mut tiles)?;
    let side = tiles.len().isqrt();
    if side * side != tiles.len() {
        return Err(line.error_of(ErrorKind::NotSquare { tiles: tiles.len() }));
    }
    let mut tiles = tiles.into_iter();
    Grid::from_fn(side, side, MAX_CELLS, |_, _| tiles.next().unwrap_or(Tile::Blocked))
}

fn read_row<'a>(
    row: Span<'a>,
    mut read_tile: impl FnMut(Span<'a>) -> Result<Tile, InputError>,
    tiles: &mut Vec<Tile>,
) -> Result<(), InputError> {
    let mut add_tile = |cell| {
        tiles.push(read_tile(cell)?);
        Ok(LimitError::check_size(tiles.len(), MAX_CELLS, "cells")?)
    };
    match row.fields().exactly_one() {
        Ok(unspaced) => unspaced.characters().try_for_each(&mut add_tile),
        Err(mut spaced) => spaced.try_for_each(&mut add_tile),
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
