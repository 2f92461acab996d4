//! The columns of a roster that keep people apart, such as a team or a household.

use itertools::Itertools;
use puzzle_input::table::{Cell, Heading};
use puzzle_input::{InputError, Warning};

use crate::people::{People, is_nobody, key};
use crate::{ErrorKind, ReadOptions, WarningKind};

/// The same options, where `columns` has those of the names and then those of `apart`.
pub(crate) fn with_their_columns(
    text: &str,
    options: &ReadOptions,
) -> Result<ReadOptions, InputError> {
    let mut columns = options.columns.clone();
    if columns.is_empty() && !options.apart.is_empty() {
        columns.push(column_of_names(text, options)?.to_string());
    }
    columns.extend_from_slice(&options.apart);
    Ok(ReadOptions { columns, ..options.clone() })
}

/// From 1: the only other column, or else the only other whose heading says that it holds names.
fn column_of_names(text: &str, options: &ReadOptions) -> Result<usize, InputError> {
    let (table, _notes) = options.table(text, true)?;
    let is_apart = |cell: &Cell<'_>| {
        let names_it = |wanted: &String| {
            key(wanted) == key(cell.text()) || wanted.parse() == Ok(cell.column() + 1)
        };
        options.apart.iter().any(names_it)
    };
    // If no row has such a column, reading the table will say so.
    let mut rows = table.header().into_iter().chain(table.rows());
    let Some(top) = rows.find(|row| row.cells().any(|cell| is_apart(&cell))) else { return Ok(1) };
    let others = top.cells().filter(|cell| !is_apart(cell));
    let has_names =
        |cell: &Cell<'_>| matches!(Heading::of(cell.text()), Some(Heading::Person | Heading::Part));
    let only =
        others.clone().exactly_one().ok().or_else(|| others.filter(has_names).exactly_one().ok());
    only.map(|cell| cell.column() + 1).ok_or_else(|| top.line().error_of(ErrorKind::SeveralColumns))
}

/// The team in each person's cell, as what all its spellings share.
pub(crate) fn read<'a>(
    cells: impl Iterator<Item = Option<Cell<'a>>>,
    people: &People,
    as_written: bool,
    warnings: &mut Vec<Warning>,
) -> Vec<Option<String>> {
    // A dash or `N/A` is no team, but `NA` is a region.
    let is_team = |cell: &Cell<'_>| as_written || cell.text() == "NA" || !is_nobody(cell.text());
    let cells = cells.map(|cell| cell.filter(is_team)).collect_vec();
    let teams = cells.iter().map(|&cell| Some(key(cell?.text()))).collect_vec();
    // A column of spouses has no text twice, and so would keep nobody apart.
    let is_another =
        |person, cell: Cell<'_>| people.find(cell.text()).is_some_and(|it| it != person);
    let mut spouses =
        cells.iter().zip(0..).filter_map(|(cell, own)| cell.filter(|&it| is_another(own, it)));
    if let Some(cell) = spouses.next().filter(|_| teams.iter().flatten().all_unique()) {
        warnings.push(cell.start().warning_of(WarningKind::TeamOrPerson { name: cell.excerpt() }));
    }
    teams
}
