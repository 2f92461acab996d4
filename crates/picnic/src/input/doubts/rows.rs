//! Rows that may not be a person and their friends.

use itertools::Itertools;
use puzzle_input::table::Cell;
use puzzle_input::{Warning, fold};

use crate::WarningKind;
use crate::input::list::{Entry, List};
use crate::input::sign::Sign;

/// How many rows a title and a header take at most.
const MOST_HEADER_ROWS: usize = 3;

/// Words that often name a column. The last two are Korean for name and friend.
const HEADINGS: [&str; 19] = [
    "name",
    "names",
    "friend",
    "friends",
    "person",
    "people",
    "partner",
    "pupil",
    "student",
    "member",
    "source",
    "target",
    "from",
    "node",
    "user",
    "weight",
    "timestamp",
    "이름",
    "친구",
];

/// How many of the first rows look like a title or a header.
///
/// Such a row *stands alone*: none of its names is in another row. It also has a word that names
/// columns, or is a lone cell above longer rows, or no row further down stands alone.
pub(super) fn likely_header_rows(list: &List<'_>) -> usize {
    let is_shared = in_several_rows(list);
    let stands_alone = |entry: &Entry<'_>| entry.everyone().all(|person| !is_shared[person]);
    let top = list.entries().take_while(stands_alone).take(MOST_HEADER_ROWS).collect_vec();

    let mut below = list.entries().skip(top.len());
    let rest_hangs_together = below.len() > 0 && !below.any(|entry| stands_alone(&entry));
    let has_longer_rows = list.entries().any(|entry| entry.mentions.len() > 1);
    let looks_like_header = |entry: &Entry<'_>| {
        rest_hangs_together
            || entry.everyone().any(|person| is_heading(list.name(person)))
            || (entry.mentions.len() == 1 && has_longer_rows)
    };
    // A header starts at the very top, and reaches down to the last row that looks like one.
    if !top.first().is_some_and(looks_like_header) {
        return 0;
    }
    top.iter().rposition(looks_like_header).map_or(0, |last| last + 1)
}

/// For each person, whether more than one row names them.
fn in_several_rows(list: &List<'_>) -> Vec<bool> {
    let mut first_row = vec![None; list.people.names().len()];
    let mut is_shared = vec![false; first_row.len()];
    for (row, entry) in list.entries().enumerate() {
        for person in entry.everyone() {
            // Note the first row that names this person. Any other row makes them shared.
            is_shared[person] |= *first_row[person].get_or_insert(row) != row;
        }
    }
    is_shared
}

/// Whether some word of `name` often names a column.
pub(in crate::input) fn is_heading(name: &str) -> bool {
    fold(name).split(|letter: char| !letter.is_alphabetic()).any(|word| HEADINGS.contains(&word))
}

/// The warning for what [`likely_header_rows`] found.
pub(super) fn header(list: &List<'_>, header_rows: usize) -> Option<Warning> {
    let first = list.table.rows().next()?;
    let last = list.table.rows().take(header_rows).last()?;
    Some(first.line().warning_of(WarningKind::Header { rows: last.number() }))
}

/// A first line `n m` above m lines, as judges and graph collections write it.
pub(super) fn sizes(list: &List<'_>) -> Option<Warning> {
    let first = list.table.rows().next()?;
    let (people, pairs) = first.cells().map(Cell::text).collect_tuple()?;
    let people: usize = people.parse().ok()?;
    let pairs: usize = pairs.parse().ok()?;
    // The two numbers were read as names too, so there may be two more names than people.
    let people_fit = people.saturating_add(2) >= list.people.names().len();
    let pairs_fit = pairs > 1 && pairs == list.entries().len() - 1;
    if people_fit && pairs_fit { Some(first.line().warning_of(WarningKind::Sizes)) } else { None }
}

/// A table that has only a matrix's signs below its first row and right of its first column.
pub(super) fn broken_matrix(list: &List<'_>) -> Option<Warning> {
    let first = list.table.rows().next()?;
    let below = list.table.rows().skip(1);
    let mut inner = below.clone().flat_map(|row| row.cells().skip(1));
    if !inner.all(|cell| Sign::is_yes_or_no(cell.text())) {
        return None;
    }
    // People may be called 0 and 1, but a list would not name one of them twice in a row.
    let mut entries = list.entries().skip(1);
    let repeats_a_sign = entries.any(|entry| !entry.friends().all_unique());
    if repeats_a_sign { Some(first.line().warning_of(WarningKind::BrokenMatrix)) } else { None }
}

/// The first row whose person is missing, so that a friend takes their place.
pub(super) fn without_person(
    list: &List<'_>,
    header_rows: usize,
    columns_are_chosen: bool,
) -> Option<Warning> {
    let mut firsts = list.table.rows().skip(header_rows).map(|row| row.first());
    // A whole table may stand further right in its sheet.
    let leftmost = if columns_are_chosen { 0 } else { firsts.clone().map(Cell::column).min()? };
    let cell = firsts.find(|cell| cell.column() > leftmost)?;
    Some(cell.start().warning_of(WarningKind::NoPerson { name: cell.excerpt() }))
}

/// A row that was read as one name, but seems to be two with another separator between them.
pub(super) fn other_separator(list: &List<'_>) -> Option<Warning> {
    let usual = list.table.separator();
    if usual == ' ' {
        return None;
    }
    let lines = list.table.rows().filter(|row| row.cells().len() == 1).map(|row| row.line());
    let mut lone = lines.filter(|line| !line.text().contains(usual));

    // Cut at its quotation marks, a line has every second piece outside them.
    let has_separator_outside_quotes =
        |text: &str| text.split('"').step_by(2).any(|part| part.contains([',', ';', '\t']));
    let mut suspect = lone.clone().find(|line| has_separator_outside_quotes(line.text()));
    // One name with a space is a person with a surname. If most rows are such, they are pairs.
    let spaced = lone.clone().filter(|line| line.words().count() > 1).count();
    if suspect.is_none() && 2 * spaced > list.entries().len() {
        suspect = lone.next();
    }
    Some(suspect?.warning_of(WarningKind::OtherSeparator { usual }))
}
