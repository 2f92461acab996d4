//! A grid with one sign in each cell.

use backtracking_core::LimitError;
use itertools::Itertools;

use super::labels::labels;
use super::layers::remove_breaks;
use super::legend::Legend;
use super::preamble::below_preamble;
use super::reader::GridReader;
use super::rectangle::SizeLine;
use super::row::Row;
use super::signs::{Sign, number_signs};
use super::spacing;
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
    rows: Vec<Row<'a>>,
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
        let listed = legend.listed.iter().join("");
        let reader = GridReader { most_cells, listed, takes_any_stroke: legend.takes_any_sign() };
        let (mut found, size_line, title) = below_preamble(text, &reader, legend)
            .ok_or_else(|| InputError::of(ErrorKind::NoRows))?;
        let mut warnings = Vec::from_iter(title);
        warnings.extend(remove_rule(text, &mut found, &reader));
        if size_line.is_none_or(|size| size.stated.0 > 1) {
            warnings.extend(split_only_line(&mut found, &reader, legend));
        }
        warnings.extend(GridReader::blocks(lines(text), &found));
        let layers = if legend.allows_layers { remove_breaks(&mut found)? } else { 1 };

        let (mut rows, mut cells) = (Vec::new(), 0);
        for row in found.into_iter().map(|line| Row::cut(line, &reader)) {
            cells += row.width();
            LimitError::check_size(cells, most_cells, "cells")?;
            rows.push(row);
        }
        settle(Vec::from_iter(labels(&rows, legend)), legend.is_as_written)?;
        let (signs, indices) = number_signs(&rows, legend);
        let unused_signs = legend.check(&signs)?;
        let (grid, remark) = arrange(&rows, indices, size_line, &reader, legend)?;
        warnings.extend(remark.into_iter().chain(unused_signs));
        Ok((Self { signs, grid, layers, rows }, settle(warnings, legend.is_as_written)?))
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
        let mut places = self.rows.iter().flat_map(|row| {
            let distances = row.distances(|text| text.chars().count());
            distances.map(|distance| Place { line: row.line.line_number(), column: distance + 1 })
        });
        self.grid.map(|_, sign| sign.and_then(|_| places.next()))
    }

    /// The grid of what each cell means. A cell that an outline leaves out has no sign.
    pub fn map<T>(&self, mut meaning: impl FnMut(Option<&Sign<'a>>) -> T) -> Grid<T> {
        self.grid.map(|_, index| meaning(index.map(|index| &self.signs[index as usize])))
    }
}

/// Takes out a row like `|-|-|` on the second line of a table, where Markdown has a rule, if the
/// other rows need no dash: they have two signs without it. Otherwise it stays, with a doubt.
fn remove_rule(text: &str, rows: &mut Vec<Span<'_>>, reader: &GridReader) -> Option<Warning> {
    let is_like_rule = |&row| reader.is_all_strokes(row) && reader.has_bars(reader.unframed(row));
    let index = rows.iter().take(2).position(is_like_rule)?;
    let second_line = lines(text).filter(|&line| reader.has_bars(line)).nth(1)?;
    if second_line.line_number() != rows[index].line_number() {
        return None;
    }
    let others = rows[..index].iter().chain(&rows[index + 1..]);
    let mut signs = others.flat_map(|&row| Row::cut(row, reader).signs().collect_vec());
    if signs.clone().all_equal() || signs.contains(&"-") {
        return Some(rows[index].warning_of(WarningKind::RuleAsRow));
    }
    rows.remove(index);
    None
}

/// Splits an only line `010/111/010` or `010,111,010` into rows, with a note, but not `0,1,0`.
fn split_only_line(
    rows: &mut Vec<Span<'_>>,
    reader: &GridReader,
    legend: &Legend<'_>,
) -> Option<Warning> {
    let [line] = rows[..] else { return None };
    let past_the_limit = reader.most_cells.saturating_add(1);
    if line.text().contains('/') && !legend.lists("/") {
        let parts = line.split(|character| character == '/');
        let filled = parts.filter(|&part| reader.words(part).next().is_some());
        *rows = filled.take(past_the_limit).collect();
    } else if Row::cut(line, reader).has_groups() {
        *rows = reader.words(line).take(past_the_limit).collect();
    }
    (rows.len() > 1).then(|| line.note_of(WarningKind::RowsInOneLine { rows: rows.len() }))
}

/// Puts the `cells` of `rows` into an outline or a rectangle, and tells what became of the spaces.
fn arrange(
    rows: &[Row<'_>],
    cells: Vec<u32>,
    size_line: Option<SizeLine<'_>>,
    reader: &GridReader,
    legend: &Legend<'_>,
) -> Result<(Grid<Option<u32>>, Option<Warning>), InputError> {
    let (lines, widths): (Vec<_>, Vec<_>) = rows.iter().map(|row| (row.line, row.width())).unzip();
    // Spaces mean nothing among rows that share a line, or where a size confirms the rectangle.
    let share_a_line =
        matches!(lines[..], [row, next, ..] if row.line_number() == next.line_number());
    let is_confirmed = size_line
        .is_some_and(|size| widths.iter().all(|&width| size.stated == (rows.len(), width)));
    let spaces_matter = !share_a_line && !is_confirmed;

    let mut cells = cells.into_iter().map(Some);
    if spaces_matter
        && legend.allows_outline
        && let Some(filled) = spacing::outline(rows)
    {
        let columns = filled.iter().flatten().max().map_or(0, |last| last + 1);
        let grid = Grid::from_fn(rows.len(), columns, reader.most_cells, |row, column| {
            filled[row].binary_search(&column).ok().and_then(|_| cells.next()?)
        })?;
        size_line.map_or(Ok(()), |size| size.check((rows.len(), columns)))?;
        return Ok((
            grid,
            Some(lines[0].note_of(WarningKind::Outline { rows: rows.len(), columns })),
        ));
    }
    let doubt = if spaces_matter { spacing::doubt(rows, reader, legend)? } else { None };
    Ok((reader.rectangle(&lines, &widths, size_line, cells.collect())?, doubt))
}
