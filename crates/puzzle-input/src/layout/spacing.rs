//! What the spaces in a drawing mean: nothing, an outline, or something in doubt.
//!
//! An outline is read by where its cells stand on the page, so that spaces are missing cells.
//!
//! ```text
//! . . .          the cells stand in columns 0, 2, 4 and 2, 6
//!   .   .        all are 2 apart, so this is row 0: 0, 1, 2 and row 1: 1, 3
//! ```

use itertools::Itertools;

use super::legend::Legend;
use super::reader::GridReader;
use super::row::{Row, width_on_screen};
use crate::span::is_delimiter;
use crate::{ErrorKind, InputError, Warning, WarningKind};

/// The grid's column for each cell of each row, or `None` if the spaces only set cells apart.
///
/// Rows of different widths can only be an outline. Rows of one width may as well be a rectangle
/// that is carelessly typed. They are an outline only if there is no second sign that could have
/// drawn it, and if more than one row is out of line.
pub(super) fn outline(rows: &[Row<'_>]) -> Option<Vec<Vec<usize>>> {
    let texts = rows.iter().map(|row| row.line.whole_line().text().trim_end());
    let out_of_line = rows.len() - texts.counts().into_values().max()?;
    if rows.iter().map(Row::width).all_equal() && !(out_of_line > 1 && has_one_sign(rows)) {
        return None;
    }
    let mut columns: Vec<_> = rows.iter().map(Row::screen_columns).collect::<Option<_>>()?;
    let left = *columns.iter().flatten().min()?;
    // The two closest cells of any row are neighbours. Every other cell must keep their step.
    let step = columns.iter().flat_map(|row| steps(row)).min().filter(|&step| step > 0)?;
    for column in columns.iter_mut().flatten() {
        *column = (*column - left).is_multiple_of(step).then_some((*column - left) / step)?;
    }
    // A row with no missing cell ends in the column `len - 1`. If all rows do, they only stop
    // short, and are ragged: nothing shows that they are meant as an outline.
    columns.iter().any(|row| row.last() != Some(&(row.len() - 1))).then_some(columns)
}

/// A doubt if `rows` make no outline, and yet the spaces that are passed over may be meant as cells.
///
/// # Errors
/// If a row is indented where that could be an outline.
pub(super) fn doubt(
    rows: &[Row<'_>],
    reader: &GridReader,
    legend: &Legend<'_>,
) -> Result<Option<Warning>, InputError> {
    let indented = indented_row(rows, reader).map(|row| row.cells[0]);
    if let Some(cell) = indented.filter(|_| legend.allows_outline && !legend.is_as_written) {
        return Err(cell.error_of(ErrorKind::IndentedRow));
    }
    let with_blanks = || uneven_row(rows).or(row_with_empty_cells(rows, legend));
    if has_one_sign(rows)
        && let Some(place) = indented.or_else(|| Some(with_blanks()?.line))
    {
        return Ok(Some(place.warning_of(WarningKind::SpacesIgnored)));
    }
    let grouped = rows.iter().find(|row| row.has_groups());
    let gapped = rows.first().filter(|_| rows.iter().all(|row| has_gap(row, reader)));
    Ok(grouped.or(gapped).map(|row| row.line.warning_of(WarningKind::GroupsJoined)))
}

fn has_one_sign(rows: &[Row<'_>]) -> bool {
    rows.iter().flat_map(Row::signs).all_equal()
}

/// The distance from each cell to the next.
fn steps(columns: &[usize]) -> impl Iterator<Item = usize> {
    columns.windows(2).map(|pair| pair[1] - pair[0])
}

/// The first row that starts to the right of another. In a spreadsheet that means nothing.
fn indented_row<'r, 'a>(rows: &'r [Row<'a>], reader: &GridReader) -> Option<&'r Row<'a>> {
    let indent =
        |row: &Row<'_>| (row.margin().matches(is_delimiter).count(), width_on_screen(row.margin()));
    let least = rows.iter().map(indent).min()?;
    let is_table = rows.iter().any(|row| reader.unframed(row.line).text().contains(is_delimiter));
    rows.iter().find(|row| !is_table && indent(row) != least)
}

/// The first row that is unevenly spaced, or whose cells do not stand below those of the top row.
fn uneven_row<'r, 'a>(rows: &'r [Row<'a>]) -> Option<&'r Row<'a>> {
    let top = rows.first()?.screen_columns()?;
    let is_uneven = |columns: Vec<usize>| columns != top || !steps(&columns).all_equal();
    rows.iter().find(|row| row.screen_columns().is_some_and(is_uneven))
}

/// A spreadsheet's row with empty cells at an end, which may stand for a second sign. Around an
/// outline, a margin that all `rows` share changes nothing.
fn row_with_empty_cells<'r, 'a>(rows: &'r [Row<'a>], legend: &Legend<'_>) -> Option<&'r Row<'a>> {
    let delimiters = |text: &str| text.matches(is_delimiter).count();
    let is_margin =
        legend.allows_outline && rows.iter().map(Row::margin).map(delimiters).all_equal();
    rows.iter().find(|row| !is_margin && delimiters(row.line.whole_line().text()) >= row.width())
}

/// Whether some cells of a row stand further apart than others, with no bar to explain that.
fn has_gap(row: &Row<'_>, reader: &GridReader) -> bool {
    let inner = reader.unframed(row.line);
    let is_uneven = || row.screen_columns().is_some_and(|columns| !steps(&columns).all_equal());
    inner.inner_empty_cell().is_some()
        || inner.text().contains("\t\t")
        || (inner.text().contains("  ") && !reader.has_bars(row.line) && is_uneven())
}
