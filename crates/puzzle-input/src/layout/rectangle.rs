//! Checks that rows make a rectangle, of the size that the line above them states.

use backtracking_core::LimitError;
use itertools::Itertools;

use super::borders::Borders;
use crate::span::is_delimiter;
use crate::{ErrorKind, Grid, InputError, Span};

/// A line `ROWS COLUMNS`, or `SIDE` for a square.
#[derive(Debug, Clone, Copy)]
pub(super) struct SizeLine<'a> {
    line: Span<'a>,
    pub(super) stated: (usize, usize),
}

impl<'a> SizeLine<'a> {
    /// The first of `rows`, if it holds one number or two.
    pub(super) fn candidate(rows: &[Span<'a>]) -> Option<Self> {
        let line = *rows.first()?;
        let number =
            |field: Span<'_>| field.text().parse().ok().filter(|_| !field.text().starts_with('0'));
        let numbers: Vec<usize> = line.fields().take(3).map(number).collect::<Option<_>>()?;
        match numbers[..] {
            [side] => Some(Self { line, stated: (side, side) }),
            [rows, columns] => Some(Self { line, stated: (rows, columns) }),
            _ => None,
        }
    }

    /// The first of `rows`, if it is a size and cannot be a row. `width` counts the cells of a
    /// line, if it can be read.
    pub(super) fn above(
        rows: &[Span<'a>],
        mut width: impl FnMut(Span<'a>) -> Option<usize>,
    ) -> Option<Self> {
        let size = Self::candidate(rows)?;
        let Some(first_width) = width(size.line) else { return Some(size) };
        let can_be_row = rows.get(1).is_none_or(|&next| width(next) == Some(first_width));
        if can_be_row { None } else { Some(size) }
    }

    pub(super) fn check(self, found: (usize, usize)) -> Result<(), InputError> {
        if self.stated != found {
            return Err(self.line.error_of(ErrorKind::WrongSize { stated: self.stated, found }));
        }
        Ok(())
    }
}

/// Rows whose cells are read, but which may not be a rectangle.
pub(super) struct Rows<'a, T> {
    pub(super) lines: Vec<Span<'a>>,
    pub(super) widths: Vec<usize>,
    pub(super) cells: Vec<T>,
}

impl<'a, T> Rows<'a, T> {
    pub(super) fn read(
        lines: Vec<Span<'a>>,
        most_cells: usize,
        mut read_row: impl FnMut(Span<'a>, &mut Vec<T>) -> Result<(), InputError>,
    ) -> Result<Self, InputError> {
        let mut cells = Vec::new();
        let mut widths = Vec::with_capacity(lines.len());
        for &line in &lines {
            let before = cells.len();
            read_row(line, &mut cells)?;
            LimitError::check_size(cells.len(), most_cells, "cells")?;
            widths.push(cells.len() - before);
        }
        Ok(Self { lines, widths, cells })
    }

    /// The rows and columns, if all rows are equally wide.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        let columns = self.widths.first().copied().unwrap_or(0);
        self.widths.iter().all_equal().then_some((self.lines.len(), columns))
    }

    pub(super) fn into_grid(
        self,
        size_line: Option<SizeLine<'_>>,
        borders: &Borders,
    ) -> Result<Grid<T>, InputError> {
        let Some((rows, columns)) = self.size() else { return Err(self.ragged_row()) };
        check_empty_cells(&self.lines, |character| {
            is_delimiter(character) || borders.is_bar(character)
        })?;
        if let Some(size_line) = size_line {
            size_line.check((rows, columns))?;
        }
        if self.cells.is_empty() {
            return Err(InputError::of(ErrorKind::NoRows));
        }
        Ok(Grid::from_cells(columns, self.cells))
    }

    /// Blames the row that differs from most, which may well be the first.
    fn ragged_row(&self) -> InputError {
        let widths = &self.widths;
        let times = widths.iter().counts();
        let usual = *widths.iter().rev().max_by_key(|width| times[width]).unwrap_or(&0);
        let odd = widths.iter().position(|&width| width != usual).unwrap_or(0);
        let ragged = ErrorKind::RaggedRow { width: widths[odd], usual, is_first: odd == 0 };
        self.lines[odd].error_of(ragged)
    }
}

/// An empty cell that is passed over would shift the rest of its row, unless every row has it.
fn check_empty_cells(
    rows: &[Span<'_>],
    ends_cell: impl Fn(char) -> bool,
) -> Result<(), InputError> {
    // List the empty columns of a row. Those after its last filled cell shift nothing.
    let empty_cells = |row: &Span<'_>| {
        let cells = row.whole_line().split(&ends_cell).map(Span::is_blank).collect_vec();
        let last_filled = cells.iter().rposition(|&blank| !blank).unwrap_or(0);
        cells[..last_filled].iter().positions(|&blank| blank).collect_vec()
    };
    let table = rows.iter().filter(|row| row.text().contains(&ends_cell));
    // `empty_cells` looks at a whole line, so of the rows that share a line, one is enough.
    let table = table.dedup_by(|row, next| row.line_number() == next.line_number());
    let table = table.map(|row| (row, empty_cells(row)));
    for ((above, empty_above), (row, empty)) in table.tuple_windows() {
        if empty_above != empty {
            let gapped = if empty_above.is_empty() { row } else { above };
            return Err(gapped.error_of(ErrorKind::EmptyCell));
        }
    }
    Ok(())
}
