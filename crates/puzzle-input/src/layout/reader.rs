//! The rules that every grid follows, whatever its cells hold.

use std::cell::OnceCell;
use std::collections::HashSet;

use backtracking_core::LimitError;
use itertools::Itertools;

use super::rectangle::SizeLine;
use crate::{Grid, InputError, Span, Warning, WarningKind};

/// Finds the rows and the cells of a grid.
///
/// 1. Blank lines, Markdown's fences and the lines of a box, such as `+---+`, are passed over. A
///    bare line of dashes is part of a box only where the rows have bars, and `---` never is.
/// 2. Spaces, commas, semicolons, quotes and bars set cells apart.
/// 3. A first line `ROWS COLUMNS`, or `SIDE`, is checked and dropped where it cannot be a row.
/// 4. All rows are equally wide, and a table has no empty cell.
///
/// # Examples
/// ```
/// use puzzle_input::{GridReader, lines};
///
/// let reader = GridReader::new(100);
/// let rows = reader.rows(lines("+----+---+\n| 12 | 3 |\n+----+---+"));
/// let grid = reader.read(rows, |row, cells| {
///     cells.extend(reader.words(row).map(|word| word.text()));
///     Ok(())
/// })?;
/// assert_eq!(grid.cells(), ["12", "3"]);
/// # Ok::<(), puzzle_input::InputError>(())
/// ```
#[derive(Debug, Clone)]
pub struct GridReader {
    pub(super) most_cells: usize,
    /// The characters that are cells, even if they could draw a box.
    pub(super) listed: String,
    /// Whether any stroke, such as `-` or `+`, may be a cell, listed or not.
    pub(super) takes_any_stroke: bool,
}

impl GridReader {
    /// A reader of grids with at most so many cells.
    pub const fn new(most_cells: usize) -> Self {
        Self { most_cells, listed: String::new(), takes_any_stroke: false }
    }

    /// The lines that are neither blank nor part of a box.
    pub fn rows<'a>(
        &self,
        lines: impl Iterator<Item = Span<'a>> + Clone,
    ) -> impl Iterator<Item = Span<'a>> + Clone {
        let filled = lines.filter(|&line| !line.is_blank() && !self.is_markup(line));
        // A line with more than strokes is a row or a title. Titles stand at the top, so the last
        // such line shows how rows are written. The `OnceCell` finds it only once, and only if a
        // line of strokes has to be judged.
        let sure_rows = filled.clone().filter(|&line| !self.is_all_strokes(line));
        let find_style = move || sure_rows.clone().last().map(|row| self.style(row));
        let row_style = OnceCell::new();
        filled.filter(move |&line| {
            !self.is_all_strokes(line) || !self.is_border(line, *row_style.get_or_init(&find_style))
        })
    }

    /// The parts of a row between separators and bars.
    pub fn words<'a>(&self, row: Span<'a>) -> impl Iterator<Item = Span<'a>> + Clone {
        row.split(|character| self.is_separator(character)).filter(|word| !word.is_empty())
    }

    /// Reads each of `rows` with `read_row`, which appends its cells. To tell a size from a row,
    /// it may be given the first two lines twice.
    ///
    /// # Errors
    /// If `read_row` fails, the rows are no rectangle of the stated size, or there are too many cells.
    pub fn read<'a, T>(
        &self,
        rows: impl Iterator<Item = Span<'a>>,
        mut read_row: impl FnMut(Span<'a>, &mut Vec<T>) -> Result<(), InputError>,
    ) -> Result<Grid<T>, InputError> {
        // Stop early in a huge text. Each row has a cell, so a size line and one row more than
        // `most_cells` already show that the grid is too large.
        let mut rows = rows.take(self.most_cells.saturating_add(2)).collect_vec();
        let width = |row| {
            let mut cells = Vec::new();
            read_row(row, &mut cells).ok().map(|()| cells.len())
        };
        let size_line = rows.first().copied().and_then(SizeLine::of);
        let size_line = size_line.filter(|size| size.is_no_row(&rows, width));
        rows.drain(..usize::from(size_line.is_some()));

        let (mut cells, mut widths) = (Vec::new(), Vec::new());
        for &row in &rows {
            let before = cells.len();
            read_row(row, &mut cells)?;
            LimitError::check_size(cells.len(), self.most_cells, "cells")?;
            widths.push(cells.len() - before);
        }
        self.rectangle(&rows, &widths, size_line, cells)
    }

    /// A doubt if blank lines part the `rows` of some `lines` into blocks, as between two layers or
    /// two boards. Lone rows make no blocks, so a grid may be double-spaced.
    pub fn blocks<'a>(lines: impl Iterator<Item = Span<'a>>, rows: &[Span<'a>]) -> Option<Warning> {
        let apart = rows.iter().tuple_windows().filter(|(row, next)| {
            row.line_number() + 1 < next.line_number()
                && !row.is_layer_break()
                && !next.is_layer_break()
        });
        let mut gaps: HashSet<usize> = apart.map(|(row, _)| row.line_number() + 1).collect();
        // A gap may be the line of a box too.
        for line in lines.take(*gaps.iter().max()?).filter(|line| !line.is_blank()) {
            gaps.remove(&line.line_number());
        }
        let blocks = rows.chunk_by(|row, _| !gaps.contains(&(row.line_number() + 1)));
        let second = blocks.filter(|block| block.len() > 1).nth(1)?;
        Some(second[0].warning_of(WarningKind::Blocks))
    }
}
