//! Finds the rows and the cells of a board. What one cell shows is for `read_tile` to say.

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{Grid, GridReader, InputError, Span, Warning};

use crate::{ErrorKind, MAX_CELLS, Tile};

/// The numbers of tiles in the boxed games. On one line, so many are taken for the square.
const GAME_SIZES: [usize; 3] = [16, 25, 36];

/// What there is to say about the rows of a board. A note is a [`Warning`]'s `kind`, and anything
/// else an [`InputError::kind`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutKind {
    /// A note: the only line has as many tiles as a boxed game, and is read as that square.
    #[error("these {0} tiles are read as {side} by {side}; a first line `1 {0}` keeps one row", side * side)]
    #[non_exhaustive]
    Square {
        /// Its rows, and its columns.
        side: usize,
    },
    /// The only line has a square number of tiles.
    #[error("these {tiles} tiles could be one row or a square; end each row with `/`")]
    #[non_exhaustive]
    OneRow {
        /// How many.
        tiles: usize,
    },
    /// A note: each word of the only line is read as a row.
    #[error("each of these {rows} words is read as a row, as if `/` stood between them")]
    #[non_exhaustive]
    WordsAsRows {
        /// How many.
        rows: usize,
    },
    /// Every tile has several letters, so the words may be meant as rows or their parts.
    #[error(
        "each word could be one tile or several; put `/` between rows, and one space between tiles"
    )]
    WordsAsTiles,
    /// An error: the words of the only line are long enough to be rows, but differ in length.
    #[error(
        "these words are too long for tiles, and too uneven for rows; \
         end each row with `/`, and put spaces between its tiles"
    )]
    UnevenRows,
}

/// Reads a board as people type it, with notes on how it was read.
pub(super) fn read_layout<'a>(
    lines: impl Iterator<Item = Span<'a>> + Clone,
    read_tile: impl FnMut(Span<'a>) -> Result<Tile, InputError>,
) -> Result<(Grid<Tile>, Vec<Warning>), InputError> {
    let reader = GridReader::new(MAX_CELLS);
    let only_line = reader.rows(lines.clone()).exactly_one().ok();
    if let Some(line) = only_line.filter(|line| !line.text().contains('/')) {
        return read_only_line(line, read_tile);
    }
    let grid = read_rows(lines.clone(), read_tile)?;
    let rows = reader.rows(lines.clone()).collect_vec();
    // Several boards, side by side or each on one line, would make one board of long tiles.
    let is_all_words = grid.rows() > 1
        && count_longer_than(1, grid.cells()) == grid.cells().len()
        && !grid.cells().contains(&Tile::Letters("qu".into()));
    let words =
        rows.first().filter(|_| is_all_words).map(|row| row.warning_of(LayoutKind::WordsAsTiles));
    // A square below the row `A B C D` may have labelled columns.
    let alphabet =
        grid.cells().iter().zip('a'..).take_while(|&(tile, it)| *tile == Tile::Letter(it));
    let has_labels = rows.len() > 1
        && grid.rows() == grid.columns() + 1
        && alphabet.count() == grid.columns().max(4);
    let labels = has_labels.then(|| rows[0].warning_of(puzzle_input::WarningKind::Labels));
    Ok((grid, words.into_iter().chain(labels).chain(GridReader::blocks(lines, &rows)).collect()))
}

/// Reads rows that end at line ends or at `/`. One row stays one row.
pub(super) fn read_rows<'a>(
    lines: impl Iterator<Item = Span<'a>> + Clone,
    mut read_tile: impl FnMut(Span<'a>) -> Result<Tile, InputError>,
) -> Result<Grid<Tile>, InputError> {
    let reader = GridReader::new(MAX_CELLS);
    let rows = reader.rows(lines.flat_map(|line| line.split(|symbol| symbol == '/')));
    // A line with the size and one row too many are enough for a refusal, so read no further.
    let rows = rows.take(MAX_CELLS + 2).collect_vec();

    // Digits in the first row alone are a size or a title, not tiles.
    let has_digit = |row: Span<'_>| row.text().contains(|symbol: char| symbol.is_ascii_digit());
    let refuses_digits =
        rows.len() > 1 && has_digit(rows[0]) && !rows[1..].iter().copied().any(has_digit);
    let mut read_cell = |cell: Span<'a>| {
        if refuses_digits && has_digit(cell) {
            return Err(cell.error_of(ErrorKind::NotATile { found: cell.excerpt() }));
        }
        read_tile(cell)
    };

    let grid =
        reader.read(rows.iter().copied(), |row, tiles| read_row(row, &mut read_cell, tiles))?;
    match rows.first() {
        Some(title) if starts_with_prose(&grid) => Err(title.error_of(ErrorKind::TitleRow)),
        _ => Ok(grid),
    }
}

/// Reads a line without `/` that cannot be one row: rows between spaces, or a square.
pub(super) fn read_square<'a>(
    line: Span<'a>,
    read_tile: impl FnMut(Span<'a>) -> Result<Tile, InputError>,
) -> Result<Grid<Tile>, InputError> {
    if words_are_rows(line) {
        return read_words_as_rows(line, read_tile);
    }
    let mut tiles = Vec::with_capacity(32);
    read_row(line, read_tile, &mut tiles)?;
    let side = tiles.len().isqrt();
    if side * side != tiles.len() {
        return Err(line.error_of(ErrorKind::NotSquare { tiles: tiles.len() }));
    }
    fold_into_rows(tiles, side)
}

/// Reads a line without `/` that is the whole board: rows between spaces, a square, or one row.
fn read_only_line<'a>(
    line: Span<'a>,
    read_tile: impl FnMut(Span<'a>) -> Result<Tile, InputError>,
) -> Result<(Grid<Tile>, Vec<Warning>), InputError> {
    const SMALLEST_BOARD: usize = 9;
    if words_are_rows(line) {
        let grid = read_words_as_rows(line, read_tile)?;
        let note = line.note_of(LayoutKind::WordsAsRows { rows: grid.rows() });
        return Ok((grid, vec![note]));
    }
    let mut tiles = Vec::new();
    read_row(line, read_tile, &mut tiles)?;
    let count = tiles.len();
    if GAME_SIZES.contains(&count) {
        let side = count.isqrt();
        return Ok((fold_into_rows(tiles, side)?, vec![line.note_of(LayoutKind::Square { side })]));
    }
    // Letters without spaces do not show whether `qu` is one tile.
    let with_qu = count.saturating_sub(line.text().to_lowercase().matches("qu").count());
    let is_square = |tiles: usize| tiles >= SMALLEST_BOARD && tiles.isqrt().pow(2) == tiles;
    let mut warnings = Vec::new();
    if has_only_long_words(line, 2) {
        warnings.push(line.warning_of(LayoutKind::WordsAsTiles));
    } else if is_square(count) || (is_plain(line) && is_square(with_qu)) {
        warnings.push(line.warning_of(LayoutKind::OneRow { tiles: count }));
    }
    Ok((fold_into_rows(tiles, 1)?, warnings))
}

/// Whether each word of `line` is a row, as in `cat dog hen`. A usual board has at least three rows
/// of three, while hardly any tile has three letters.
fn words_are_rows(line: Span<'_>) -> bool {
    !is_plain(line) && has_only_long_words(line, 3)
}

/// Whether a line has at least `least` words, each of at least `least` characters.
fn has_only_long_words(line: Span<'_>, least: usize) -> bool {
    let reader = GridReader::new(MAX_CELLS);
    let is_long = |word: Span<'_>| word.characters().nth(least - 1).is_some();
    reader.words(line).all(is_long) && reader.words(line).nth(least - 1).is_some()
}

fn read_words_as_rows<'a>(
    line: Span<'a>,
    mut read_tile: impl FnMut(Span<'a>) -> Result<Tile, InputError>,
) -> Result<Grid<Tile>, InputError> {
    let reader = GridReader::new(MAX_CELLS);
    if !reader.words(line).map(|word| word.characters().count()).all_equal() {
        return Err(line.error_of(LayoutKind::UnevenRows));
    }
    reader.read(reader.words(line), |row, tiles| read_row(row, &mut read_tile, tiles))
}

fn fold_into_rows(tiles: Vec<Tile>, rows: usize) -> Result<Grid<Tile>, InputError> {
    let columns = tiles.len().checked_div(rows).unwrap_or(0);
    let mut tiles = tiles.into_iter();
    Grid::from_fn(rows, columns, MAX_CELLS, |_, _| tiles.next().unwrap_or(Tile::Blocked))
}

/// Whether a row is one word of English letters, in which each byte is a tile.
fn is_plain(row: Span<'_>) -> bool {
    row.text().bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// In a row of several words each is a tile, and in a row of one word each character is.
pub(super) fn read_row<'a>(
    row: Span<'a>,
    mut read_tile: impl FnMut(Span<'a>) -> Result<Tile, InputError>,
    tiles: &mut Vec<Tile>,
) -> Result<(), InputError> {
    // Scoring a board takes microseconds, so the usual row must take less.
    let length = row.text().len();
    if length <= MAX_CELLS && is_plain(row) {
        for byte in 0..length {
            tiles.push(read_tile(row.slice(byte..byte + 1))?);
        }
        return Ok(());
    }
    let mut add_tile = |cell| {
        tiles.push(read_tile(cell)?);
        Ok(LimitError::check_size(tiles.len(), MAX_CELLS, "cells")?)
    };
    // If there is not exactly one word, the `Err` hands all the words back.
    match GridReader::new(MAX_CELLS).words(row).exactly_one() {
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
