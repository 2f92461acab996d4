//! The columns of a roster that keep people apart, such as a team or a household.

use itertools::Itertools;
use puzzle_input::table::{Cell, Heading};
use puzzle_input::{InputError, Warning};
use rustc_hash::FxHashMap;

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
    // A column of spouses names people, and would keep none of them from the other. So does one
    // of managers, which is meant as teams. But that has some text twice, and no two name each other.
    let first_names = people.names().iter().filter_map(|name| name.split_whitespace().next());
    let by_first_name: FxHashMap<_, _> = first_names.map(key).zip(0..).collect();
    let named_by = |own: usize| {
        let text = cells.get(own).copied()??.text();
        people.find(text).or(by_first_name.get(&key(text)).copied()).filter(|&it| it != own)
    };
    let has_no_team = teams.iter().flatten().all_unique();
    let is_spouse = |&own: &usize| {
        named_by(own).is_some_and(|other| has_no_team || named_by(other) == Some(own))
    };
    if let Some(cell) = (0..cells.len()).find(is_spouse).and_then(|own| cells[own]) {
        warnings.push(cell.start().warning_of(WarningKind::TeamOrPerson { name: cell.excerpt() }));
    }
    teams
}
