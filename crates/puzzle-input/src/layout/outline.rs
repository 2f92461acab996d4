//! Reads a drawing by where its cells stand on the page, so that spaces are missing cells.
//!
//! ```text
//! . . .          the cells stand in columns 0, 2, 4 and 2, 6
//!   .   .        all are 2 apart, so this is row 0: 0, 1, 2 and row 1: 1, 3
//! ```

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::cells::cells;
use super::reader::GridReader;
use super::rectangle::Rows;
use crate::span::is_delimiter;
use crate::{Grid, InputError, Span};

/// The outline that `rows` make, or `None` if their spaces only set cells apart.
///
/// Rows of different widths can only be an outline. Rows of one width may as well be a rectangle
/// that is carelessly typed. They are an outline only if there is no second sign that could have
/// drawn it, and if more than one row is out of line.
pub(super) fn read_outline(
    reader: &GridReader,
    rows: &Rows<'_, u32>,
) -> Result<Option<Grid<Option<u32>>>, InputError> {
    let may_be_outline = rows.size().is_none()
        || (rows.cells.iter().all_equal() && rows_out_of_line(&rows.lines) > 1);
    if may_be_outline && let Some(places) = places(reader, &rows.lines) {
        // A row with no missing cell ends in the column `len - 1`. If all rows do, they only stop
        // short, and are ragged: nothing shows that they are meant as an outline.
        let has_space = |row: &Vec<usize>| row.last() != Some(&(row.len() - 1));
        if places.iter().any(has_space) {
            return fill(&places, &rows.cells, reader.most_cells).map(Some);
        }
    }
    Ok(None)
}

/// Whether some cells of a row stand further apart than others, with no bar to explain that.
pub(super) fn has_gap(reader: &GridReader, row: Span<'_>) -> bool {
    let inner = reader.borders.unframed(row);
    let is_uneven = || screen_columns(reader, row).is_some_and(|it| !steps(&it).all_equal());
    inner.inner_empty_cell().is_some()
        || inner.text().contains("\t\t")
        || (inner.text().contains("  ") && !reader.borders.has_bars(row) && is_uneven())
}

/// A row whose spaces may be meant as cells: it is indented, or it is the first and unevenly
/// spaced, or its cells do not stand below those of the first.
pub(super) fn uneven_row<'a>(reader: &GridReader, rows: &[Span<'a>]) -> Option<Span<'a>> {
    if let Some(indented) = indented_row(reader, rows) {
        return Some(indented);
    }
    let &first = rows.first().filter(|_| !is_string_literal(rows))?;
    let columns = screen_columns(reader, first)?;
    if !steps(&columns).all_equal() {
        return Some(first);
    }
    let mut written_otherwise = rows.iter().copied().filter(|row| row.text() != first.text());
    written_otherwise.find(|&row| screen_columns(reader, row).is_some_and(|own| own != columns))
}

/// The first row that starts to the right of another. In a spreadsheet that means nothing.
pub(super) fn indented_row<'a>(reader: &GridReader, rows: &[Span<'a>]) -> Option<Span<'a>> {
    let margin = |row: Span<'a>| &row.whole_line().text()[..reader.borders.unframed(row).offset()];
    if rows.iter().map(|&row| margin(row)).all_equal() || is_string_literal(rows) {
        return None;
    }
    let indent = |row| (margin(row).matches(is_delimiter).count(), width_on_screen(margin(row)));
    let least = rows.iter().map(|&row| indent(row)).min()?;
    let indented = rows.iter().find(|&&row| indent(row) != least)?;
    let has_delimiter =
        |&row: &Span<'_>| reader.borders.unframed(row).text().contains(is_delimiter);
    if rows.iter().any(has_delimiter) { None } else { Some(reader.borders.unframed(*indented)) }
}

/// Whether all rows but the first start far to the right of it, as a string does that goes on over
/// several lines of a program.
fn is_string_literal(rows: &[Span<'_>]) -> bool {
    let Some((first, rest)) = rows.split_first() else { return false };
    // In an outline with spaces between its cells, the next column starts one place after its end.
    let is_past_it = |offset| offset > first.offset() + first.text().len() + 1;
    rest.iter().map(|row| row.offset()).all_equal_value().is_ok_and(is_past_it)
}

/// How many rows are not written like most.
fn rows_out_of_line(rows: &[Span<'_>]) -> usize {
    let texts = rows.iter().map(|row| row.whole_line().text().trim_end());
    if texts.clone().all_equal() {
        return 0;
    }
    rows.len() - texts.counts().into_values().max().unwrap_or(0)
}

/// The grid's column for each cell of each row, if the cells line up.
fn places(reader: &GridReader, rows: &[Span<'_>]) -> Option<Vec<Vec<usize>>> {
    let mut places: Vec<Vec<usize>> =
        rows.iter().map(|&row| screen_columns(reader, row)).collect::<Option<_>>()?;
    let left = *places.iter().flatten().min()?;
    // The two closest cells of any row are neighbours. Every other cell must keep their step.
    let step = places.iter().flat_map(|row| steps(row)).min().filter(|&step| step > 0)?;
    for place in places.iter_mut().flatten() {
        if !(*place - left).is_multiple_of(step) {
            return None;
        }
        *place = (*place - left) / step;
    }
    Some(places)
}

/// The distance from each cell to the next.
fn steps(columns: &[usize]) -> impl Iterator<Item = usize> {
    columns.windows(2).map(|pair| pair[1] - pair[0])
}

/// Where each cell of a row stands on a screen. That is not known after a tab or in a spreadsheet.
fn screen_columns(reader: &GridReader, row: Span<'_>) -> Option<Vec<usize>> {
    let line = row.whole_line().text();
    let mut columns = Vec::new();
    let mut column = 0;
    let mut measured = 0;
    for cell in cells(reader, row) {
        let passed = &line[measured..cell.offset()];
        if passed.contains(is_delimiter) {
            return None;
        }
        column += width_on_screen(passed);
        measured = cell.offset();
        columns.push(column);
    }
    Some(columns)
}

/// An emoji is two columns wide. The quotes that a spreadsheet adds do not count.
fn width_on_screen(text: &str) -> usize {
    text.split('"').map(UnicodeWidthStr::width).sum()
}

fn fill(
    places: &[Vec<usize>],
    cells: &[u32],
    most_cells: usize,
) -> Result<Grid<Option<u32>>, InputError> {
    let columns = places.iter().flatten().max().map_or(0, |last| last + 1);
    let mut grid = Grid::from_fn(places.len(), columns, most_cells, |_, _| None)?;
    let mut cells = cells.iter().copied();
    for (row, places) in places.iter().enumerate() {
        for column in places {
            grid[row * columns + column] = cells.next();
        }
    }
    Ok(grid)
}
