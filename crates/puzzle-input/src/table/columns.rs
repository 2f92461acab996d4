//! Finds the columns that the user chose.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::row::{Store, StoredRow};
use super::{Cell, ErrorKind, Options, Row, WarningKind};
use crate::{InputError, Warning, fold};

/// How many rows below the header rows are searched for the names of the columns.
const ROWS_SEARCHED: usize = 10;

pub(super) struct Choice {
    /// The chosen columns, from 0.
    pub(super) columns: Vec<usize>,
    /// How many rows lie above the data, once the header is found.
    pub(super) header_rows: usize,
    pub(super) warnings: Vec<Warning>,
}

/// There must be a row. The first `header_rows` of them are known to lie above the data.
pub(super) fn find(
    store: &Store<'_>,
    rows: &[StoredRow],
    header_rows: usize,
    options: &Options,
) -> Result<Choice, InputError> {
    let rows = rows.iter().map(|row| store.row(row));
    if !options.names_a_column() {
        let header_and_data = rows.skip(header_rows.saturating_sub(1));
        let columns =
            options.columns.iter().map(|wanted| by_number(wanted, header_and_data.clone()));
        let columns = columns.collect::<Result<_, _>>()?;
        return Ok(Choice { columns, header_rows, warnings: Vec::new() });
    }

    let (index, header) = find_header(rows.clone(), header_rows, &options.columns);
    let mut columns = Vec::new();
    for wanted in &options.columns {
        columns.push(match by_name(wanted, header)? {
            Some(column) => column,
            None => by_number(wanted, rows.clone().skip(index))?,
        });
    }

    let titles = rows.clone().take(index).skip(header_rows);
    let mut warnings: Vec<_> = titles.map(|row| row.line().note_of(WarningKind::Title)).collect();
    let header_rows = header_rows.max(index + 1);
    // A cell past the header is left out. It may be the second half of a cell that lacks its quotes.
    let last_known = header.cells().map(Cell::column).chain(columns.iter().copied()).max();
    let mut data = rows.skip(header_rows).flat_map(Row::cells);
    if let Some(cell) = data.find(|cell| Some(cell.column()) > last_known) {
        warnings.push(cell.start().warning_of(WarningKind::PastTheHeader));
    }
    Ok(Choice { columns, header_rows, warnings })
}

/// The first row with the most of the wanted names, and its index.
fn find_header<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    header_rows: usize,
    wanted: &[String],
) -> (usize, Row<'a>) {
    let names = wanted.iter().filter(|name| name.parse::<usize>().is_err());
    let names: Vec<String> = names.map(|name| plain(name)).collect();
    let likeness = |&(index, row): &(usize, Row<'_>)| {
        let cells: Vec<String> = row.cells().map(|cell| plain(cell.text())).collect();
        let found = names.iter().filter(|name| cells.contains(name)).count();
        // If no row has any, the error should still list the columns, and not quote a title.
        let may_be_header = index + 1 >= header_rows && cells.len() > 1;
        // Tuples compare from the left, and `Reverse` makes the earlier row win a tie.
        (found, may_be_header, Reverse(index))
    };
    let candidates = rows.take(header_rows + ROWS_SEARCHED).enumerate();
    candidates.max_by_key(likeness).expect("there is a row")
}

/// The column with this header, if there is one.
fn by_name(wanted: &str, header: Row<'_>) -> Result<Option<usize>, InputError> {
    let name = plain(wanted);
    let mut found = header.cells().filter(|cell| plain(cell.text()) == name);
    let Some(first) = found.next() else { return Ok(None) };
    match found.next() {
        None => Ok(Some(first.column())),
        Some(second) => Err(second.start().error_of(ErrorKind::TwoColumns {
            wanted: wanted.to_owned(),
            first: first.column() + 1,
            second: second.column() + 1,
        })),
    }
}

/// The column with this number, if one of `rows` reaches that far.
fn by_number<'a>(
    wanted: &str,
    rows: impl Iterator<Item = Row<'a>> + Clone,
) -> Result<usize, InputError> {
    let mut cells = rows.flat_map(Row::cells);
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
