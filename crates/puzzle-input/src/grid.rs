//! Rectangles of cells.

use std::ops::{Index, IndexMut};

use backtracking_core::LimitError;
use itertools::Itertools;

use crate::span::is_delimiter;
use crate::{ErrorKind, InputError, Span, lines};

/// A rectangle with at least one cell, stored row by row.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    columns: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Makes each cell from its row and column.
    ///
    /// # Errors
    /// If there are no cells, or more than `most_cells`.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        most_cells: usize,
        mut cell: impl FnMut(usize, usize) -> T,
    ) -> Result<Self, InputError> {
        LimitError::check_size(rows.saturating_mul(columns), most_cells, "cells")?;
        if rows == 0 || columns == 0 {
            return Err(InputError::of(ErrorKind::NoCells));
        }
        let mut cells = Vec::with_capacity(rows * columns);
        (0..rows).for_each(|row| cells.extend((0..columns).map(|column| cell(row, column))));
        Ok(Self { columns, cells })
    }

    /// Like [`read_symbols`](Self::read_symbols), where `legend` lists the symbols in errors.
    ///
    /// # Errors
    /// As `read_symbols`.
    #[deprecated(note = "use `read_symbols`, whose error has a kind of your own")]
    pub fn parse_symbols(
        text: &str,
        most_cells: usize,
        legend: &str,
        symbol: impl Fn(char) -> Option<T>,
    ) -> Result<Self, InputError> {
        Self::read_symbols(text, most_cells, symbol, |cell| cell.expected(legend))
    }

    /// Reads a grid whose cells are single characters, spaced or not.
    ///
    /// Empty rows and a title are passed over, as is a size line where it cannot be a row.
    ///
    /// # Errors
    /// What `unknown` makes of a cell that `symbol` refuses, and as [`parse_rows`](Self::parse_rows).
    pub fn read_symbols(
        text: &str,
        most_cells: usize,
        symbol: impl Fn(char) -> Option<T>,
        unknown: impl Fn(Span<'_>) -> InputError,
    ) -> Result<Self, InputError> {
        let symbol = &symbol;
        let read_row = |row: Span<'_>, cells: &mut Vec<T>| {
            // A table of numbers may say 1.0, which is one cell and not three.
            let is_decimal = |field: Span<'_>| {
                field.text().len() > 2
                    && field.text().find('.') == Some(1)
                    && field.text().parse::<f64>().is_ok()
            };
            let is_table = row.fields().nth(1).is_some();
            for field in row.fields().take(most_cells + 1) {
                if is_table && is_decimal(field) {
                    let digit =
                        field.whole_number().and_then(|number| char::from_digit(number, 10));
                    cells.push(digit.and_then(symbol).ok_or_else(|| unknown(field))?);
                    continue;
                }
                for cell in field.characters().take((most_cells + 1).saturating_sub(cells.len())) {
                    let value = cell.text().chars().exactly_one().ok().and_then(symbol);
                    cells.push(value.ok_or_else(|| unknown(cell))?);
                }
            }
            Ok(())
        };
        let is_title = |line: &Span<'_>| {
            let symbols = line.text().chars().filter(|&character| symbol(character).is_some());
            line.is_title() && 2 * symbols.count() < line.text().chars().count()
        };
        let rows = || lines(text).filter(|line| !line.is_blank());
        // With nothing below it, a title is more likely a row in the wrong symbols.
        let titles = rows().position(|line| !is_title(&line)).unwrap_or(0);
        Self::parse_rows(rows().skip(titles), most_cells, read_row)
    }

    /// Reads one row from each span with `read_row`, which appends its cells.
    ///
    /// A first span `ROWS COLUMNS`, or `SIDE`, is checked and dropped where it cannot be a row.
    ///
    /// # Errors
    /// If `read_row` fails, the rows are no rectangle of the stated size, or there are too many cells.
    pub fn parse_rows<'a>(
        rows: impl Iterator<Item = Span<'a>>,
        most_cells: usize,
        mut read_row: impl FnMut(Span<'a>, &mut Vec<T>) -> Result<(), InputError>,
    ) -> Result<Self, InputError> {
        let rows = rows.take(most_cells + 2).collect_vec();
        let mut width = |row| {
            let mut cells = Vec::new();
            read_row(row, &mut cells).ok().map(|()| cells.len())
        };
        let size = rows.first().and_then(|&line| stated_size(line)).filter(|_| {
            width(rows[0])
                .is_none_or(|first| rows.get(1).is_some_and(|&next| width(next) != Some(first)))
        });
        let body = &rows[usize::from(size.is_some())..];
        let (mut cells, mut widths) = (Vec::new(), Vec::new());
        for &row in body {
            let before = cells.len();
            read_row(row, &mut cells)?;
            LimitError::check_size(cells.len(), most_cells, "cells")?;
            widths.push(cells.len() - before);
        }
        check_rectangle(body, &widths)?;
        let found = (body.len(), widths.first().copied().unwrap_or(0));
        match size {
            Some(stated) if stated != found => {
                Err(rows[0].error_of(ErrorKind::WrongSize { stated, found }))
            }
            _ if cells.is_empty() => Err(InputError::of(ErrorKind::NoRows)),
            _ => Ok(Self { columns: found.1, cells }),
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// All cells, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// A grid of the same shape, made from each cell's index and value.
    pub fn map<U>(&self, mut convert: impl FnMut(usize, &T) -> U) -> Grid<U> {
        let cells = self.cells.iter().enumerate().map(|(index, cell)| convert(index, cell));
        Grid { columns: self.columns, cells: cells.collect() }
    }

    /// The index of the cell that lies `down` and `right` of another, if that is on the grid.
    #[inline]
    pub fn step(&self, index: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (index / self.columns).checked_add_signed(down)?;
        let column = (index % self.columns).checked_add_signed(right)?;
        Some(row * self.columns + column)
            .filter(|&index| column < self.columns && index < self.cells.len())
    }

    /// The indices of the cells that share an edge with one.
    #[inline]
    pub fn beside(&self, index: usize) -> impl Iterator<Item = usize> {
        let (columns, column) = (self.columns, index % self.columns);
        let below = Some(index + columns).filter(|&below| below < self.cells.len());
        [
            index.checked_sub(columns),
            (column > 0).then(|| index - 1),
            (column + 1 < columns).then_some(index + 1),
            below,
        ]
        .into_iter()
        .flatten()
    }

    /// One line for each row, with one character for each cell.
    pub fn draw(&self, symbol: impl Fn(&T) -> char) -> String {
        let rows = self.cells.chunks(self.columns);
        rows.flat_map(|row| row.iter().map(&symbol).chain(['\n'])).collect()
    }
}

impl<T> Index<usize> for Grid<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.cells[index]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.cells[index]
    }
}

fn stated_size(line: Span<'_>) -> Option<(usize, usize)> {
    let number =
        |field: Span<'_>| field.text().parse().ok().filter(|_| !field.text().starts_with('0'));
    match line.fields().take(3).map(number).collect::<Option<Vec<usize>>>()?[..] {
        [side] => Some((side, side)),
        [rows, columns] => Some((rows, columns)),
        _ => None,
    }
}

fn check_rectangle(rows: &[Span<'_>], widths: &[usize]) -> Result<(), InputError> {
    if !widths.iter().all_equal() {
        // Blame the row that differs from most, which may well be the first.
        let times = widths.iter().counts();
        let usual = *widths.iter().rev().max_by_key(|width| times[width]).unwrap_or(&0);
        let odd = widths.iter().position(|&width| width != usual).unwrap_or(0);
        let ragged = ErrorKind::RaggedRow { width: widths[odd], usual, is_first: odd == 0 };
        return Err(rows[odd].error_of(ragged));
    }
    // An empty cell that is passed over would shift the rest of its row.
    let gaps = |row: &Span<'_>| {
        let cells = row.whole_line().split(is_delimiter).map(Span::is_blank).collect_vec();
        let last_filled = cells.iter().rposition(|&blank| !blank).unwrap_or(0);
        cells[..last_filled].iter().positions(|&blank| blank).collect_vec()
    };
    let spreadsheet = rows.iter().filter(|row| row.text().contains(is_delimiter));
    match spreadsheet.map(|row| (row, gaps(row))).tuple_windows().find(|(a, b)| a.1 != b.1) {
        Some(((above, above_gaps), (row, _))) => {
            let gapped = if above_gaps.is_empty() { row } else { above };
            Err(gapped.error_of(ErrorKind::EmptyCell))
        }
        None => Ok(()),
    }
}
