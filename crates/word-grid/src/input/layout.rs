//! Finds the rows and the cells of a board. What one cell shows is for `tile.rs` to say.

use itertools::Itertools;
use puzzle_input::{Grid, GridReader, InputError, Span, Warning};

use super::tile::{READER, TileReader, cells};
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
    tiles: &mut TileReader<'a, '_>,
) -> Result<(Grid<Tile>, Vec<Warning>), InputError> {
    let only_line = READER.rows(lines.clone()).exactly_one().ok();
    if let Some(line) = only_line.filter(|line| !line.text().contains('/')) {
        let rows = |count: usize| Ok(if GAME_SIZES.contains(&count) { count.isqrt() } else { 1 });
        let grid = read_only_line(line, tiles, rows)?;
        let remark = remark_on_only_line(line, &grid);
        return Ok((grid, Vec::from_iter(remark)));
    }
    let grid = read_rows(lines.clone(), tiles)?;
    let rows = READER.rows(lines.clone()).collect_vec();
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
    tiles: &mut TileReader<'a, '_>,
) -> Result<Grid<Tile>, InputError> {
    let rows = READER.rows(lines.flat_map(|line| line.split(|symbol| symbol == '/')));
    // A line with the size and one row too many are enough for a refusal, so read no further.
    let rows = rows.take(MAX_CELLS + 2).collect_vec();

    // Digits in the first row alone are a size or a title, not tiles.
    let has_digit = |row: Span<'_>| row.text().contains(|symbol: char| symbol.is_ascii_digit());
    let refuses_digits =
        rows.len() > 1 && has_digit(rows[0]) && !rows[1..].iter().copied().any(has_digit);
    let grid = READER.read(rows.iter().copied(), |row, read| {
        if refuses_digits && let Some(cell) = cells(row).find(|&cell| has_digit(cell)) {
            return Err(cell.error_of(ErrorKind::NotATile { found: cell.excerpt() }));
        }
        tiles.read_row(row, read)
    })?;
    match rows.first() {
        Some(title) if starts_with_prose(&grid) => Err(title.error_of(ErrorKind::TitleRow)),
        _ => Ok(grid),
    }
}

/// Reads a line without `/` that is the whole board. Either its words are rows, or its tiles are
/// folded into as many rows as `rows_for` gives for their number.
pub(super) fn read_only_line<'a>(
    line: Span<'a>,
    tiles: &mut TileReader<'a, '_>,
    rows_for: impl Fn(usize) -> Result<usize, InputError>,
) -> Result<Grid<Tile>, InputError> {
    if words_are_rows(line) {
        if !READER.words(line).map(|word| word.characters().count()).all_equal() {
            return Err(line.error_of(LayoutKind::UnevenRows));
        }
        return READER.read(READER.words(line), |row, read| tiles.read_row(row, read));
    }
    let mut read = Vec::new();
    tiles.read_row(line, &mut read)?;
    let rows = rows_for(read.len())?;
    let columns = read.len().checked_div(rows).unwrap_or(0);
    Grid::from_fn(rows, columns, MAX_CELLS, |row, column| read[row * columns + column].clone())
}

/// A note if the only line was read as several rows, and a doubt if it could have been.
fn remark_on_only_line(line: Span<'_>, grid: &Grid<Tile>) -> Option<Warning> {
    const SMALLEST_BOARD: usize = 9;
    let (rows, tiles) = (grid.rows(), grid.cells().len());
    let is_square = |tiles: usize| tiles >= SMALLEST_BOARD && tiles.isqrt().pow(2) == tiles;
    // Letters without spaces do not show whether `qu` is one tile.
    let is_unspaced = line.text().bytes().all(|byte| byte.is_ascii_alphabetic());
    let with_qu = tiles.saturating_sub(line.text().to_lowercase().matches("qu").count());
    if words_are_rows(line) {
        Some(line.note_of(LayoutKind::WordsAsRows { rows }))
    } else if rows > 1 {
        Some(line.note_of(LayoutKind::Square { side: rows }))
    } else if has_only_long_words(line, 2) {
        Some(line.warning_of(LayoutKind::WordsAsTiles))
    } else {
        let may_be_square = is_square(tiles) || (is_unspaced && is_square(with_qu));
        may_be_square.then(|| line.warning_of(LayoutKind::OneRow { tiles }))
    }
}

/// Whether each word of `line` is a row, as in `cat dog hen`. A usual board has at least three rows
/// of three, while hardly any tile has three letters.
fn words_are_rows(line: Span<'_>) -> bool {
    has_only_long_words(line, 3)
}

/// Whether a line has at least `least` words, each of at least `least` characters.
fn has_only_long_words(line: Span<'_>, least: usize) -> bool {
    let is_long = |word: Span<'_>| word.characters().nth(least - 1).is_some();
    READER.words(line).all(is_long) && READER.words(line).nth(least - 1).is_some()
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
