//! Checks that rows make a rectangle, of the size that the line above them states.

use itertools::Itertools;

use super::reader::GridReader;
use crate::span::is_delimiter;
use crate::{ErrorKind, Grid, InputError, Span};

/// A line `ROWS COLUMNS`, or `SIDE` for a square.
#[derive(Debug, Clone, Copy)]
pub(super) struct SizeLine<'a> {
    line: Span<'a>,
    pub(super) stated: (usize, usize),
}

impl<'a> SizeLine<'a> {
    /// `line` as a size, if it holds one number or two.
    pub(super) fn of(line: Span<'a>) -> Option<Self> {
        let number =
            |field: Span<'_>| field.text().parse().ok().filter(|_| !field.text().starts_with('0'));
        let numbers: Vec<usize> = line.fields().take(3).map(number).collect::<Option<_>>()?;
        match numbers[..] {
            [side] => Some(Self { line, stated: (side, side) }),
            [rows, columns] => Some(Self { line, stated: (rows, columns) }),
            _ => None,
        }
    }

    /// Whether this, the first of `rows`, cannot be a row itself. `width` counts the cells of a
    /// line, if it can be read.
    pub(super) fn is_no_row(
        self,
        rows: &[Span<'a>],
        mut width: impl FnMut(Span<'a>) -> Option<usize>,
    ) -> bool {
        width(self.line).is_none_or(|own| rows.get(1).is_some_and(|&next| width(next) != Some(own)))
    }

    pub(super) fn check(self, found: (usize, usize)) -> Result<(), InputError> {
        if self.stated != found {
            return Err(self.line.error_of(ErrorKind::WrongSize { stated: self.stated, found }));
        }
        Ok(())
    }
}

impl GridReader {
    /// The grid of `cells`, which were read from `rows` of these `widths`.
    pub(super) fn rectangle<T>(
        &self,
        rows: &[Span<'_>],
        widths: &[usize],
        size_line: Option<SizeLine<'_>>,
        cells: Vec<T>,
    ) -> Result<Grid<T>, InputError> {
        // Blame the row that differs from most, which may well be the first.
        let times = widths.iter().counts();
        let usual = *widths.iter().rev().max_by_key(|width| times[width]).unwrap_or(&0);
        if let Some(odd) = widths.iter().position(|&width| width != usual) {
            let ragged = ErrorKind::RaggedRow { width: widths[odd], usual, is_first: odd == 0 };
            return Err(rows[odd].error_of(ragged));
        }
        if let Some(row) = self.shifted_row(rows) {
            return Err(row.error_of(ErrorKind::EmptyCell));
        }
        size_line.map_or(Ok(()), |size| size.check((rows.len(), usual)))?;
        if cells.is_empty() {
            return Err(InputError::of(ErrorKind::NoRows));
        }
        Ok(Grid::from_cells(usual, cells))
    }

    /// An empty cell that is passed over would shift the rest of its row, unless every row has it.
    fn shifted_row<'a>(&self, rows: &[Span<'a>]) -> Option<Span<'a>> {
        let ends_cell = |character| is_delimiter(character) || self.is_bar(character);
        // List the empty columns of a row. Those after its last filled cell shift nothing.
        let empty_cells = |row: Span<'_>| {
            let cells = row.whole_line().split(ends_cell).map(Span::is_blank).collect_vec();
            let last_filled = cells.iter().rposition(|&blank| !blank).unwrap_or(0);
            cells[..last_filled].iter().positions(|&blank| blank).collect_vec()
        };
        let table = rows.iter().filter(|row| row.text().contains(ends_cell));
        // `empty_cells` looks at a whole line, so of the rows that share a line, one is enough.
        let table = table.dedup_by(|row, next| row.line_number() == next.line_number());
        let mut pairs = table.map(|&row| (row, empty_cells(row))).tuple_windows();
        let ((above, empty_above), (row, _)) = pairs.find(|(above, row)| above.1 != row.1)?;
        Some(if empty_above.is_empty() { row } else { above })
    }
}
