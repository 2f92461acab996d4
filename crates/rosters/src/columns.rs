//! Finds a column of a list that plainly holds no people.

use std::collections::BTreeMap;

use itertools::Itertools;
use puzzle_input::Warning;
use puzzle_input::table::Heading;

use crate::list::{Entry, List};
use crate::sign::{Sign, shape};
use crate::{ColumnKind, WarningKind};

/// A doubt about the first such column.
pub(crate) fn not_people(list: &List<'_>) -> Option<Warning> {
    let mut columns: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for mention in list.entries().flat_map(|entry| entry.mentions) {
        columns.entry(mention.column).or_default().push(mention.person);
    }
    // People turn up in several columns, while a weight or a remark keeps to its own.
    let mut columns_naming = vec![0; list.people.names().len()];
    for &person in columns.values().flat_map(|people| people.iter().unique()) {
        columns_naming[person] += 1;
    }
    let shapes = list.people.names().iter().map(|name| shape(name)).collect_vec();
    let (has_words, rows) = (shapes.contains(&None), list.entries().count());
    let first = columns.values().next()?;
    let all = |people: &[usize], test: &dyn Fn(&str) -> bool| {
        people.iter().all(|&person| test(list.name(person)))
    };
    let is_long = all(first, &|name| name.len() > 1);
    let is_capitalised = all(first, &|name| name.starts_with(char::is_uppercase));

    columns.iter().enumerate().find_map(|(index, (&column, people))| {
        let is_all = |kind| people.iter().all(|&person| shapes[person] == Some(kind));
        let is_apart = people.iter().all(|&person| columns_naming[person] == 1);
        let follows_pairs = index >= 2 && people.len() == rows && rows > 1;
        let numbers = people.iter().map(|&person| list.name(person).parse::<u64>().ok());
        let mut steps = numbers.clone().tuple_windows().map(|(one, next)| next?.checked_sub(one?));
        let counts_up = rows > 1 && steps.all(|step| step == Some(1));
        // Among numbered people, a row's number shows when it is its own friend. Weights show by a
        // fraction, or by one person having several rows of three.
        let is_own_friend = |entry: Entry<'_>| entry.friends().contains(&entry.person());
        let numbers_rows = || index == 0 && columns.len() > 2 && list.entries().any(is_own_friend);
        let are_weights = || {
            let is_odd = numbers.clone().contains(&None);
            follows_pairs && columns.len() == 3 && (is_odd || !first.iter().all_unique())
        };
        let is_answer = |name: &str| {
            (Sign::is_yes_or_no(name) && is_long) || name.to_lowercase().ends_with("directed")
        };
        let is_remark = |name: &str| is_capitalised && name.starts_with(char::is_lowercase);
        // Without a header, the column may still start with a word such as `Remarks`.
        let heading = match list.table.header() {
            Some(header) => header.cell(column).and_then(|cell| Heading::of(cell.text())),
            None => Heading::of(list.name(people[0])).filter(|&it| it == Heading::Other),
        };

        let are_numbers = is_all(ColumnKind::Numbers);
        let are_remarks = || all(people, &is_answer) || follows_pairs && all(people, &is_remark);
        let holds = if is_all(ColumnKind::Timestamps) {
            ColumnKind::Timestamps
        } else if is_all(ColumnKind::Addresses) && has_words {
            ColumnKind::Addresses
        } else if are_numbers && counts_up && (has_words && is_apart || numbers_rows()) {
            ColumnKind::RowNumbers
        } else if are_numbers && (has_words && is_apart || are_weights()) {
            ColumnKind::Numbers
        } else if is_apart && are_remarks() {
            ColumnKind::RepeatedWords
        } else if is_apart && heading.is_some_and(|heading| !heading.is_people()) {
            ColumnKind::Headed
        } else {
            return None;
        };
        let top = list.entries().find_map(|entry| entry.row.cell(column))?;
        Some(top.start().warning_of(WarningKind::NotPeople { column: column + 1, holds }))
    })
}
