//! The rules that every grid follows, whatever its cells hold.

use std::cell::OnceCell;

use itertools::Itertools;

use super::borders::Borders;
use super::rectangle::{Rows, SizeLine};
use crate::{Grid, InputError, Span};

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
    pub(super) borders: Borders,
}

impl GridReader {
    /// A reader of grids with at most so many cells.
    pub fn new(most_cells: usize) -> Self {
        Self { most_cells, borders: Borders::default() }
    }

    /// The lines that are neither blank nor part of a box.
    pub fn rows<'a>(
        &self,
        lines: impl Iterator<Item = Span<'a>> + Clone,
    ) -> impl Iterator<Item = Span<'a>> + Clone {
        let borders = &self.borders;
        let filled = lines.filter(|&line| !line.is_blank() && !borders.is_markup(line));
        // A line with more than strokes is a row or a title. Titles stand at the top, so the last
        // such line shows how rows are written. The `OnceCell` finds it only once, and only if a
        // line of strokes has to be judged.
        let sure_rows = filled.clone().filter(|&line| !borders.is_all_strokes(line));
        let find_style = move || sure_rows.clone().last().map(|row| borders.style(row));
        let row_style = OnceCell::new();
        filled.filter(move |&line| {
            !borders.is_all_strokes(line)
                || !borders.is_border(line, *row_style.get_or_init(&find_style))
        })
    }

    /// The parts of a row between separators and bars.
    pub fn words<'a>(&self, row: Span<'a>) -> impl Iterator<Item = Span<'a>> + Clone {
        self.borders.words(row)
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
        let size_line = SizeLine::above(&rows, |row| {
            let mut cells = Vec::new();
            read_row(row, &mut cells).ok().map(|()| cells.len())
        });
        if size_line.is_some() {
            rows.remove(0);
        }
        Rows::read(rows, self.most_cells, read_row)?.into_grid(size_line, &self.borders)
    }
}
