//! A grid with one sign in each cell.

use itertools::Itertools;

use super::cells::cells;
use super::doubts::{empty_cells, labels, unused_signs};
use super::layers::remove_breaks;
use super::legend::Legend;
use super::outline::{has_gap, indented_row, read_outline, uneven_row};
use super::reader::GridReader;
use super::rectangle::{Rows, SizeLine};
use super::rows::find_rows;
use super::signs::{Sign, SignIndex};
use crate::{ErrorKind, Grid, InputError, Place, Span, Warning, WarningKind, lines, settle};

/// A grid with one sign in each cell, spaced or not. What a sign means is for a problem to say.
///
/// It follows the rules of a [`GridReader`], and four more:
///
/// 1. A title above it is passed over, with a note.
/// 2. Where it is all on one line, each group of signs is a row, with a note.
/// 3. Where the [`Legend`] allows an outline, spaces are missing cells if the cells line up.
/// 4. Where it allows layers, a line `---` starts the next. They stand one below the other.
#[derive(Debug, Clone)]
pub struct Drawing<'a> {
    signs: Vec<Sign<'a>>,
    /// The index of each cell's sign.
    grid: Grid<Option<u32>>,
    layers: usize,
    reader: GridReader,
    rows: Vec<Span<'a>>,
}

impl<'a> Drawing<'a> {
    /// Reads `text`, and tells how it was read.
    ///
    /// # Errors
    /// If the legend refuses a sign, the rows are neither a rectangle nor a clear outline, a stated
    /// size is wrong, or there are more than `most_cells`; and for a doubt among the [`WarningKind`]s.
    ///
    /// # Examples
    /// ```
    /// use puzzle_input::{Drawing, Legend};
    ///
    /// let (drawing, _) = Drawing::read("ab\n cde", &Legend::naming("a")?.with_outline(), 100)?;
    /// let grid = drawing.map(|sign| sign.map_or("?", |sign| sign.text));
    /// assert_eq!(grid.cells(), ["a", "b", "?", "?", "?", "c", "d", "e"]);
    /// # Ok::<(), puzzle_input::InputError>(())
    /// ```
    pub fn read(
        text: &'a str,
        legend: &Legend<'_>,
        most_cells: usize,
    ) -> Result<(Self, Vec<Warning>), InputError> {
        let reader = GridReader { most_cells, borders: legend.borders() };
        let mut warnings = Vec::new();
        let (mut found, size_line) = find_rows(text, &reader, legend, &mut warnings);
        warnings.extend(GridReader::blocks(lines(text), &found));
        let layers = if legend.allows_layers { remove_breaks(&mut found)? } else { 1 };

        let mut index = SignIndex::new(&reader, legend);
        let rows =
            Rows::read(found.clone(), most_cells, |row, indices| index.read_row(row, indices))?;
        let grid = arrange(rows, size_line, index.grouped_row, &reader, legend, &mut warnings)?;
        if legend.takes_any_sign() {
            warnings.extend(unused_signs(&index.signs, legend));
        }
        warnings.extend(labels(&grid, &index.signs));
        let drawing = Self { signs: index.signs, grid, layers, reader, rows: found };
        Ok((drawing, settle(warnings, legend.is_as_written)?))
    }

    /// The different signs, in the order in which they first occur. There is at least one.
    pub fn signs(&self) -> &[Sign<'a>] {
        &self.signs
    }

    /// The number of layers, which share the rows equally.
    pub fn layers(&self) -> usize {
        self.layers
    }

    /// Where in the text each cell stands.
    pub fn places(&self) -> Grid<Option<Place>> {
        let mut places = self.rows.iter().flat_map(|&row| {
            // Count the characters from one cell to the next, and not from the line's start each time.
            let (mut place, mut offset) = (row.place(), row.offset());
            cells(&self.reader, row).map(move |cell| {
                place.column += row.whole_line().text()[offset..cell.offset()].chars().count();
                offset = cell.offset();
                place
            })
        });
        self.grid.map(|_, sign| sign.and_then(|_| places.next()))
    }

    /// The grid of what each cell means. A cell that an outline leaves out has no sign.
    pub fn map<T>(&self, mut meaning: impl FnMut(Option<&Sign<'a>>) -> T) -> Grid<T> {
        self.grid.map(|_, index| meaning(index.map(|index| &self.signs[index as usize])))
    }
}

/// Puts the cells into a rectangle or an outline.
fn arrange(
    rows: Rows<'_, u32>,
    size_line: Option<SizeLine<'_>>,
    grouped_row: Option<Span<'_>>,
    reader: &GridReader,
    legend: &Legend<'_>,
    warnings: &mut Vec<Warning>,
) -> Result<Grid<Option<u32>>, InputError> {
    // Spaces mean nothing among rows that share a line, or where a size confirms the rectangle.
    let mut pairs = rows.lines.iter().tuple_windows();
    let share_a_line =
        pairs.next().is_some_and(|(row, next)| row.line_number() == next.line_number());
    let is_confirmed = size_line.is_some_and(|size| Some(size.stated) == rows.size());
    if !share_a_line && !is_confirmed {
        if legend.allows_outline
            && let Some(grid) = read_outline(reader, &rows)?
        {
            if let Some(size_line) = size_line {
                size_line.check((grid.rows(), grid.columns()))?;
            }
            let outline = WarningKind::Outline { rows: grid.rows(), columns: grid.columns() };
            warnings.push(rows.lines[0].note_of(outline));
            return Ok(grid);
        }
        if legend.allows_outline
            && !legend.is_as_written
            && let Some(row) = indented_row(reader, &rows.lines)
        {
            return Err(row.error_of(ErrorKind::IndentedRow));
        }
        // The spaces that are passed over may be meant as cells.
        let has_one_sign = rows.cells.iter().all_equal();
        let blanks =
            || uneven_row(reader, &rows.lines).or(empty_cells(reader, &rows.lines, legend));
        if has_one_sign && let Some(row) = blanks() {
            warnings.push(row.warning_of(WarningKind::SpacesIgnored));
        } else if let Some(row) = grouped_row {
            warnings.push(row.warning_of(WarningKind::GroupsJoined));
        } else if !rows.lines.is_empty() && rows.lines.iter().all(|&row| has_gap(reader, row)) {
            warnings.push(rows.lines[0].warning_of(WarningKind::GroupsJoined));
        }
    }
    let grid = rows.into_grid(size_line, &reader.borders)?;
    Ok(grid.map(|_, &index| Some(index)))
}
