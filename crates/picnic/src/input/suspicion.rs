//! Spots things that were read as people but may be something else. Any word can be a name, so
//! these are warnings and the file is never reinterpreted.

use itertools::Itertools;
use puzzle_input::{Warning, fold};
use rustc_hash::FxHashMap;

use super::row::{Row, SEPARATORS, unquoted};
use crate::WarningKind;

/// Words that often name a column. The last two are Korean for name and friend.
const HEADINGS: [&str; 18] = [
    "name", "names", "friend", "friends", "person", "people", "partner", "pupil", "student",
    "member", "source", "target", "from", "node", "user", "weight", "이름", "친구",
];

/// At most one warning from each check below, then the first few people who are their own friend.
pub(super) fn warnings(
    rows: &[Row<'_>],
    names: &[String],
    separator: Option<char>,
) -> Vec<Warning> {
    const MOST_OF_A_KIND: usize = 10;
    let own_friends =
        rows.iter().filter(|row| row.people[1..].contains(&row.people[0])).take(MOST_OF_A_KIND);
    let own_friends = own_friends.map(|row| {
        row.line.warning_of(WarningKind::OwnFriend { name: names[row.people[0]].clone() })
    });
    let others = [
        header(rows, names).or_else(|| sizes(rows, names)),
        colon(rows, names),
        weights(rows, names),
        near_twins(rows, names),
        separator.and_then(|separator| other_separator(rows, names, separator)),
    ];
    others.into_iter().flatten().chain(own_friends).collect()
}

/// Among the first rows, the last that looks like a heading and whose names come up nowhere else.
fn header(rows: &[Row<'_>], names: &[String]) -> Option<Warning> {
    let mut rows_with = vec![0; names.len()];
    rows.iter()
        .flat_map(|row| row.people.iter().unique())
        .for_each(|&person| rows_with[person] += 1);
    // A row stands alone if none of its people is in another row.
    let stands_alone = |row: &&Row<'_>| row.people.iter().all(|&person| rows_with[person] == 1);
    let is_heading = |&person: &usize| {
        fold(&names[person])
            .split(|letter: char| !letter.is_alphabetic())
            .any(|word| HEADINGS.contains(&word))
    };
    let leading = rows.iter().take_while(stands_alone).count();
    // Rows apart from all others are odd only where the others do hang together.
    let are_odd = leading <= 3
        && leading < rows.len()
        && !rows[leading..].iter().any(|row| stands_alone(&row));
    let is_suspect = |row: &Row<'_>| {
        are_odd || row.people.iter().any(is_heading) || (row.people.len() == 1 && rows.len() > 1)
    };
    // Only the first three rows can be a header, and only if the very first is suspect.
    let last =
        rows[..leading.min(3)].iter().rposition(is_suspect).filter(|_| is_suspect(&rows[0]))?;
    Some(rows[0].line.warning_of(WarningKind::Header { rows: last + 1 }))
}

/// A first line `n m` above m lines, as judges and graph collections write it.
fn sizes(rows: &[Row<'_>], names: &[String]) -> Option<Warning> {
    let [people, pairs] = rows[0].people[..] else { return None };
    let (people, pairs) =
        (names[people].parse::<usize>().ok()?, names[pairs].parse::<usize>().ok()?);
    // The two numbers were read as names too, so there may be two more names than people.
    (pairs + 1 == rows.len() && people + 2 >= names.len() && pairs > 1)
        .then(|| rows[0].line.warning_of(WarningKind::Sizes))
}

/// The first row that starts like `Ann: Bo`.
fn colon(rows: &[Row<'_>], names: &[String]) -> Option<Warning> {
    let name = |row: &Row<'_>| &names[row.people[0]];
    let row = rows.iter().find(|row| name(row).contains(": ") || name(row).ends_with(':'))?;
    Some(row.line.warning_of(WarningKind::Colon { name: name(row).clone() }))
}

/// A last column of numbers that are not the people of the first two columns, or that hardly vary.
fn weights(rows: &[Row<'_>], names: &[String]) -> Option<Warning> {
    let is_number =
        |person: usize| names[person].replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite);
    // The rows like `Ann, Bo, 3`: three or more names, of which the last is a number.
    let weighted = rows
        .iter()
        .filter(|row| row.people.len() > 2 && is_number(row.people[row.people.len() - 1]))
        .collect_vec();
    let mut is_listed = vec![false; names.len()];
    rows.iter()
        .flat_map(|row| row.people.iter().take(2))
        .for_each(|&person| is_listed[person] = true);
    let numbers =
        weighted.iter().map(|row| row.people[row.people.len() - 1]).unique().collect_vec();
    // Four signs of weights: such rows are all but two of the rows, and equally long; other people
    // have words for names; a number is never in the first two columns; the numbers repeat a lot.
    let in_every_row =
        weighted.len() + 2 >= rows.len() && weighted.iter().map(|row| row.people.len()).all_equal();
    let among_names = weighted.iter().any(|row| !is_number(row.people[0]));
    let foreign = numbers.iter().any(|&number| !is_listed[number]);
    let hardly_vary = 2 * numbers.len() <= weighted.len();
    // People may be numbered, so no sign is enough alone.
    let are_weights =
        among_names && (foreign || in_every_row) || in_every_row && (foreign || hardly_vary);
    let row = weighted.first().filter(|_| are_weights)?;
    Some(row.line.warning_of(WarningKind::Weights))
}

/// A name that is another one with punctuation at its end.
fn near_twins(rows: &[Row<'_>], names: &[String]) -> Option<Warning> {
    let is_stray = |symbol| ".,;:!?".contains(symbol);
    let trimmed: FxHashMap<String, usize> = names
        .iter()
        .zip(0..)
        .filter(|(name, _)| name.ends_with(is_stray))
        .map(|(name, person)| (fold(name.trim_end_matches(is_stray)), person))
        .collect();
    let (name, twin) = names
        .iter()
        .take_while(|_| !trimmed.is_empty())
        .find_map(|name| Some((name, *trimmed.get(&fold(name))?)))?;
    let row = rows.iter().find(|row| row.people.contains(&twin))?;
    let kind = WarningKind::NearTwins { punctuated: names[twin].clone(), plain: name.clone() };
    Some(row.line.warning_of(kind))
}

/// A row that was read as one name, but holds another separator. Failing that, the first row of one
/// name, if most rows are a single name with a space in it.
fn other_separator(rows: &[Row<'_>], names: &[String], separator: char) -> Option<Warning> {
    let holds_other =
        |text: &str| text.contains(|symbol| symbol != separator && SEPARATORS.contains(&symbol));
    let lone = rows
        .iter()
        .filter(|row| row.people.len() == 1 && !row.line.text().contains(separator))
        .collect_vec();
    let spaced = lone.iter().filter(|row| names[row.people[0]].contains(' ')).count();
    let row = lone
        .iter()
        .find(|row| unquoted(row.line).any(holds_other))
        .or(lone.first().filter(|_| 2 * spaced > rows.len()))?;
    Some(row.line.warning_of(WarningKind::OtherSeparator { usual: separator }))
}
