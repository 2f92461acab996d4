//! Finds the columns that the user chose.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::row::{StoredCell, StoredRow};
use super::{Cell, ErrorKind, Options, Row, Table, WarningKind};
use crate::{InputError, Warning, fold};

/// How many rows below the header rows are searched for a header.
pub(super) const ROWS_SEARCHED: usize = 10;

impl Table<'_> {
    /// The chosen columns, from 0. A row that names them becomes the header. There must be a row.
    pub(super) fn find_columns(
        &mut self,
        options: &Options,
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<usize>, InputError> {
        if !options.names_a_column() {
            let rows = &self.rows[self.header_rows.saturating_sub(1)..];
            return options.columns.iter().map(|wanted| by_number(wanted, rows)).collect();
        }

        let index = find_header(&self.rows, self.header_rows, &options.columns);
        let (header, rows) = (Row(&self.rows[index]), &self.rows[index..]);
        let find =
            |wanted: &String| by_name(wanted, header).unwrap_or_else(|| by_number(wanted, rows));
        let columns: Vec<usize> = options.columns.iter().map(find).collect::<Result<_, _>>()?;
        let titles = self.rows[..index].iter().skip(self.header_rows).map(Row);
        warnings.extend(titles.map(|row| row.line().note_of(WarningKind::Title)));
        self.header_rows = self.header_rows.max(index + 1);

        // A cell past the header is left out. It may be the second half of a cell that lacks its quotes.
        let last_known = header.cells().map(Cell::column).chain(columns.iter().copied()).max();
        let past = self.rows().flat_map(Row::cells).find(|cell| Some(cell.column()) > last_known);
        warnings.extend(past.map(|cell| cell.start().warning_of(WarningKind::PastTheHeader)));
        Ok(columns)
    }

    /// Keeps these columns, numbered in this order, and the rows that have a cell in one of them.
    pub(super) fn keep_columns(&mut self, columns: &[usize]) {
        for row in &mut self.rows {
            let renumbered = |(column, &old_column)| {
                let cell = row.cells.iter().find(|cell| cell.column == old_column)?;
                Some(StoredCell { column, ..cell.clone() })
            };
            row.cells = columns.iter().enumerate().filter_map(renumbered).collect();
        }
        let header = &self.rows[..self.header_rows];
        self.header_rows = header.iter().filter(|row| !row.cells.is_empty()).count();
        self.rows.retain(|row| !row.cells.is_empty());
    }
}

/// The index of the first row with the most of the wanted names.
fn find_header(rows: &[StoredRow<'_>], header_rows: usize, wanted: &[String]) -> usize {
    let names = wanted.iter().filter(|name| name.parse::<usize>().is_err());
    let names: Vec<String> = names.map(|name| plain(name)).collect();
    let likeness = |&index: &usize| {
        let cells: Vec<String> = rows[index].cells.iter().map(|cell| plain(&cell.text)).collect();
        let found = names.iter().filter(|name| cells.contains(name)).count();
        // If no row has any, the error should still list the columns, and not quote a title.
        let may_be_header = index + 1 >= header_rows && cells.len() > 1;
        // Tuples compare from the left, and `Reverse` makes the earlier row win a tie.
        (found, may_be_header, Reverse(index))
    };
    (0..rows.len()).take(header_rows + ROWS_SEARCHED).max_by_key(likeness).expect("there is a row")
}

/// The column with this header, if there is one.
fn by_name(wanted: &str, header: Row<'_>) -> Option<Result<usize, InputError>> {
    let mut found = header.cells().filter(|cell| plain(cell.text()) == plain(wanted));
    let column = found.next()?.column();
    let Some(twin) = found.next() else { return Some(Ok(column)) };
    let (wanted, first, second) = (wanted.to_owned(), column + 1, twin.column() + 1);
    Some(Err(twin.start().error_of(ErrorKind::TwoColumns { wanted, first, second })))
}

/// The column with this number, if one of `rows` reaches that far.
fn by_number(wanted: &str, rows: &[StoredRow<'_>]) -> Result<usize, InputError> {
    let mut cells = rows.iter().map(Row).flat_map(Row::cells);
    if let Ok(number @ 1..) = wanted.parse::<usize>()
        && cells.clone().any(|cell| cell.column() + 1 >= number)
    {
        return Ok(number - 1);
    }
    let mut tops = BTreeMap::new();
    for cell in cells.clone() {
        tops.entry(cell.column() + 1).or_insert_with(|| cell.text().replace('\n', " "));
    }
    let kind =
        ErrorKind::NoSuchColumn { wanted: wanted.to_owned(), columns: tops.into_iter().collect() };
    Err(cells.next().expect("there is a row").start().error_of(kind))
}

/// A header without its letter case and its spaces.
fn plain(name: &str) -> String {
    fold(name).split_whitespace().collect()
}
