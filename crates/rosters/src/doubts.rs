//! What was read as people, but may be something else. Each check looks for plain evidence, and
//! never for what is merely unusual, since a list that it doubts is refused.

use itertools::Itertools;
use puzzle_input::table::{Cell, Heading, Row};
use puzzle_input::{Warning, lines};

use crate::columns::not_people;
use crate::list::{Entry, List};
use crate::people::has_joint;
use crate::sign::Sign;
use crate::{ColumnKind, WarningKind};

/// The line that shows a text to be in another program's format.
pub(crate) fn other_format(text: &str) -> Option<Warning> {
    lines(text).find_map(|line| {
        let words = line.words().map(|word| word.text()).take(5).collect_vec();
        let format = match words[..] {
            ["p", _, size, _] if size.parse::<u64>().is_ok() => "DIMACS",
            ["strict" | "graph" | "digraph" | "graph{" | "digraph{", ..] if text.contains('{') => {
                "Graphviz"
            }
            _ => return None,
        };
        Some(line.warning_of(WarningKind::OtherFormat { format }))
    })
}

/// The first doubt about a list.
pub(crate) fn about(list: &List<'_>, columns_are_chosen: bool) -> Option<Warning> {
    let unless_chosen =
        |check: fn(&List<'_>) -> _| if columns_are_chosen { None } else { check(list) };
    // The marks of a matrix would raise other doubts too, and hide the cause.
    unless_chosen(broken_matrix)
        .or_else(|| roster(list))
        .or_else(|| first_row(list))
        .or_else(|| unless_chosen(not_people))
        .or_else(|| unless_chosen(friends_first))
        .or_else(|| list.entries().find_map(|entry| heading_or_total(list, entry)))
        .or_else(|| without_person(list, columns_are_chosen))
        .or_else(|| other_separator(list))
        .or_else(|| near_twins(list))
}

/// For each person, how often the list names them.
fn times_named(list: &List<'_>) -> Vec<usize> {
    let mut times = vec![0; list.people.names().len()];
    list.entries().flat_map(Entry::everyone).for_each(|person| times[person] += 1);
    times
}

/// A table whose rows below the first have only a matrix's signs, besides one name.
fn broken_matrix(list: &List<'_>) -> Option<Warning> {
    let first = list.table.rows().next()?;
    let names = |row: Row<'_>| row.cells().filter(|cell| !Sign::is_yes_or_no(cell.text())).count();
    // People may be called 0 and 1, but a list would not name one of them twice in a row.
    let is_broken = list.table.rows().skip(1).all(|row| names(row) <= 1)
        && list.entries().skip(1).any(|entry| !entry.friends().all_unique());
    is_broken.then(|| first.line().warning_of(WarningKind::BrokenMatrix))
}

/// Lines of one name are people without friends, and lines such as `Ann Lee` are two friends.
fn roster(list: &List<'_>) -> Option<Warning> {
    let first = list.entries().next()?.row.line();
    if list.entries().all(|entry| entry.mentions.len() == 1) {
        return Some(first.warning_of(WarningKind::LoneNames));
    }
    let is_capitalised =
        |name: &String| name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    if list.table.separator() != ' ' || !list.people.names().iter().all(is_capitalised) {
        return None;
    }
    // Friends turn up on each other's lines. Of full names, only a surname or a first name repeats.
    let (times, rows) = (times_named(list), list.entries().count());
    let stands_alone = |entry: &Entry<'_>| entry.everyone().all(|person| times[person] == 1);
    let is_roster = 2 * list.entries().filter(stands_alone).count() >= rows
        || list.entries().all(|entry| times[entry.person()] == 1);
    (is_roster && rows > 1).then(|| first.warning_of(WarningKind::FullNames))
}

/// A first row that is a title, has a heading, or counts the people and the rows below it.
fn first_row(list: &List<'_>) -> Option<Warning> {
    let (first, rows_below) = (list.entries().next()?, list.entries().count() - 1);
    let (line, times) = (first.row.line(), times_named(list));
    let names = first.everyone().map(|person| list.name(person)).collect_vec();

    // People who are numbered from 0 or from 1 end at their number, or one below it.
    let numbers = |entry: Entry<'_>| -> Option<Vec<usize>> {
        entry.everyone().map(|person| list.name(person).parse().ok()).collect()
    };
    let highest = || list.entries().skip(1).filter_map(numbers).flatten().max();
    let counts_people =
        |people| highest().is_some_and(|last| people == last || people - last.min(people) == 1);
    let is_sizes = match numbers(first).as_deref() {
        Some(&[people, pairs]) => pairs == rows_below && pairs > 1 && counts_people(people),
        Some(&[size]) => size == rows_below || counts_people(size),
        _ => false,
    };
    if is_sizes && list.table.separator() == ' ' {
        return Some(line.warning_of(WarningKind::Sizes));
    }

    let is_one_text = names.len() == 1 || list.table.separator() == ' ';
    let is_heading = |name: &&str| {
        Heading::of(name).is_some_and(|it| it.is_people() || names.len() == 1)
            && !Heading::is_numbered(name)
    };
    let is_header =
        names.iter().any(is_heading) || (is_one_text && Heading::is_title(line.bare().text()));
    let stands_alone = first.everyone().all(|person| times[person] == 1);
    let kind = WarningKind::MayBeHeader { rows: first.row.number() };
    (is_header && stands_alone && list.table.header().is_none()).then(|| line.warning_of(kind))
}

/// A header such as `Friend 1,Friend 2,Name`, under which a friend would be taken for the person.
fn friends_first(list: &List<'_>) -> Option<Warning> {
    let header = list.table.header()?;
    let headings = header.cells().map(|cell| Heading::of(cell.text())).collect_vec();
    let [Some(Heading::Friend), later @ ..] = &headings[..] else { return None };
    // The order of just two columns makes no difference.
    let is_turned = later.len() > 1 && later.contains(&Some(Heading::Person));
    let (column, holds) = (header.first().column() + 1, ColumnKind::Friends);
    is_turned.then(|| header.line().warning_of(WarningKind::NotPeople { column, holds }))
}

/// A total, or the header of a second table.
fn heading_or_total(list: &List<'_>, entry: Entry<'_>) -> Option<Warning> {
    let name = list.name(entry.person());
    let heading = Heading::of(name).filter(|_| !Heading::is_numbered(name))?;
    let is_header = entry.mentions.len() > 1
        && entry.friends().all(|friend| Heading::of(list.name(friend)).is_some());
    let kind = WarningKind::NotAPerson { name: name.to_owned() };
    (heading == Heading::Total || is_header).then(|| entry.row.line().warning_of(kind))
}

/// The first row whose person is missing, so that a friend would take their place.
fn without_person(list: &List<'_>, columns_are_chosen: bool) -> Option<Warning> {
    let column = |entry: &Entry<'_>| entry.mentions[0].column;
    // A whole table may stand further right in its sheet. Then the people are in the first column
    // that names anyone, unless the header puts them in an earlier one, which is empty.
    let is_person = |cell: &Cell<'_>| Heading::of(cell.text()) == Some(Heading::Person);
    let headed = list.table.header().and_then(|header| header.cells().find(is_person));
    let columns = list.entries().map(|entry| column(&entry)).chain(headed.map(Cell::column));
    let leftmost = if columns_are_chosen { 0 } else { columns.min()? };
    // Between spaces, only a bullet can come first.
    let entry =
        list.entries().find(|entry| column(entry) > leftmost && list.table.separator() != ' ')?;
    let cell = entry.row.cell(column(&entry))?;
    Some(cell.start().warning_of(WarningKind::NoPerson { name: cell.excerpt() }))
}

/// A name that is several with another separator between them, as `Cy;Di` or `Bo and Cy` is.
fn other_separator(list: &List<'_>) -> Option<Warning> {
    let usual = list.table.separator();
    // One `Smith & Co` is a name, unless Smith is someone else.
    let is_joined = |entry: &Entry<'_>| entry.everyone().any(|person| has_joint(list.name(person)));
    let are_joints_usual = list.entries().filter(is_joined).nth(1).is_some();
    let is_several = |entry: &Entry<'_>, name: &str| {
        let is_known = |part: &str| list.people.find(part.trim()).is_some();
        // A line without the usual separator may be typed in another way altogether.
        let is_loose =
            entry.row.cells().len() == 1 && !entry.row.line().text().contains([usual, '"']);
        let mut signs = ['&', '/', ' '].into_iter().take(2 + usize::from(is_loose));
        name.starts_with("and ")
            || (has_joint(name) && (are_joints_usual || name.split(' ').any(is_known)))
            || (is_loose && name.contains([',', ';', '\t']))
            || signs.any(|sign| name.contains(sign) && name.split(sign).all(is_known))
    };
    let is_cut = |name: &str| name.starts_with(['(', '[', '{']) && !name.contains([')', ']', '}']);
    list.entries().find_map(|entry| {
        let mut names = entry.everyone().map(|person| list.name(person));
        let kind = names.find_map(|name| match is_cut(name) {
            true => Some(WarningKind::OtherFormat { format: "JSON/Python" }),
            false => is_several(&entry, name).then_some(WarningKind::OtherSeparator { usual }),
        })?;
        Some(entry.row.line().warning_of(kind))
    })
}

fn near_twins(list: &List<'_>) -> Option<Warning> {
    let (person, kind) = list.people.near_twin()?;
    let entry = list.entries().find(|entry| entry.everyone().contains(&person))?;
    Some(entry.row.line().warning_of(kind))
}
