//! Splits a printed pairing back into its groups, although names may hold `, ` and ` & ` too.
//!
//! `Lee, Ann & Bo, Cy & Di` is cut at every sign into `Lee`, `Ann`, `Bo`, `Cy` and `Di`. A name is
//! a run of those *parts*. Each way to form names is a *reading*, and earns *doubt*: much for a part
//! that is no member's, and less for a group that is no pair. The reading with the least doubt is
//! taken. If `Lee, Ann` is a member, that is the pairs `Lee, Ann & Bo` and `Cy & Di`.
//!
//! How a reading can go on depends only on how many parts it has used, and on whether its *open*
//! group, which has begun but not ended, has no name, one, or more. So it is enough to keep the best
//! reading for each such state, and one pass from the left finds them all.

use std::ops::Range;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::table::{Row, Table};
use puzzle_input::{InputError, lines};
use rustc_hash::FxHashSet;

use super::meetings::Meetings;
use super::scan::{members_in, run_together};

const BETWEEN_GROUPS: &str = ", ";
const IN_A_GROUP: [&str; 2] = [" & ", " -> "];

/// The doubt for a part that is no member's.
const UNKNOWN_PART: usize = 10;
/// For each part by which a stranger's name is longer or shorter than the members' shortest.
const UNUSUAL_LENGTH: usize = 2;
/// For a bye, and for each name that a group has beyond two.
const NO_PAIR: usize = 3;
/// For a bye that is not the last of its line.
const EARLY_BYE: usize = 30;
/// For a member who is named twice, so that one of the two is rather part of a longer name.
const TWICE: usize = UNKNOWN_PART + UNUSUAL_LENGTH;

/// The most parts in a stranger's name.
const MOST_UNKNOWN_PARTS: usize = 3;

/// A line or a round of a table, read as if it were a printed pairing or gift.
#[derive(Default)]
pub(super) struct Printed<'a> {
    groups: Vec<Vec<&'a str>>,
    is_gift: bool,
    /// Whether some names are joined as a printed group's are.
    pub(super) has_groups: bool,
    /// The member that each name is, or else the members whom it may stand for.
    names: Vec<Result<usize, Vec<usize>>>,
    /// Whether each stranger's name that holds a member's could be a name at all.
    has_plain_names: bool,
    /// Whether one of those names has more than a member's name and capitalised words.
    has_remarks: bool,
}

impl<'a> Printed<'a> {
    pub(super) fn read(line: &'a str, meetings: &Meetings<'_>) -> Self {
        let mut printed = Self::of(groups(line, meetings), meetings);
        printed.has_groups &= !(line.starts_with("# ") && printed.names[0].is_err());
        printed.is_gift = line[printed.groups[0][0].len()..].starts_with(" -> ");
        printed
    }

    fn of(groups: Vec<Vec<&'a str>>, meetings: &Meetings<'_>) -> Self {
        let has_groups = groups.iter().any(|group| group.len() > 1);
        let mut printed = Self { has_groups, has_plain_names: true, ..Self::default() };
        for (name, size) in groups.iter().flat_map(|it| it.iter().map(|name| (name, it.len()))) {
            printed.names.push(meetings.member(name).ok_or_else(|| {
                let mut held = members_in(name, meetings);
                let has_separator =
                    name.replace(", ", "").contains([',', ';', '\t', '/', '|', ':']);
                // Two lines that ran together make one long group.
                let is_two = size > 2 && run_together(name, meetings).is_some();
                printed.has_plain_names &= !is_two && (held.is_empty() || !has_separator);
                let is_in_a_name = |word: &str| {
                    word.starts_with(char::is_uppercase) && !word.contains(char::is_numeric)
                };
                printed.has_remarks |=
                    held.len() > 1 || held.len() == 1 && !name.split(' ').all(is_in_a_name);
                held.extend(meetings.akin_to(name));
                held
            }));
        }
        Self { groups, ..printed }
    }

    pub(super) fn members(&self) -> FxHashSet<usize> {
        self.names.iter().flatten().copied().collect()
    }

    /// Whether it has the printed form, in which nobody is twice and only the last may stand alone.
    fn is_possible(&self) -> bool {
        let is_in_form = self.groups.iter().rev().skip(1).all(|group| group.len() > 1);
        self.has_groups
            && is_in_form
            && self.has_plain_names
            && self.names.iter().flatten().all_unique()
    }

    /// Whether it is mostly members, so that an `Ann Lee` in it has left before an Ann joined.
    pub(super) fn is_likely(&self) -> bool {
        let unclear =
            self.names.iter().filter(|name| name.as_ref().is_err_and(|it| !it.is_empty()));
        self.is_possible() && !self.has_remarks && self.members().len() > 2 * unclear.count()
    }

    /// Whether it can be nothing else: `Ann Lee` is surely not Ann if Ann is on the line too, or if
    /// the line is a gift between two who were `drawn`.
    pub(super) fn is_sure(&self, drawn: &FxHashSet<&str>) -> bool {
        let is_drawn = self.is_gift && self.groups[0].iter().all(|name| drawn.contains(name));
        self.is_possible() && (is_drawn || self.unclear().is_none())
    }

    /// The first name that may stand for a member who is not here otherwise, and that member.
    fn unclear(&self) -> Option<(&'a str, usize)> {
        let members = self.members();
        self.groups.iter().flatten().zip(&self.names).find_map(|(&name, read)| {
            Some((name, *read.as_ref().err()?.iter().find(|akin| !members.contains(akin))?))
        })
    }

    /// Whether it is a list of the people who were left over when those were `paired`.
    pub(super) fn is_left_over(&self, paired: &FxHashSet<usize>) -> bool {
        let is_alone = |name: &Result<usize, Vec<usize>>| match name {
            Ok(member) => !paired.contains(member),
            Err(held) => held.len() < 2,
        };
        !self.has_groups && self.has_plain_names && self.names.iter().all(is_alone)
    }

    pub(super) fn add_to(&self, meetings: &mut Meetings<'_>) -> Result<(), LimitError> {
        self.groups.iter().try_for_each(|names| meetings.add_named(names, self.is_gift))
    }
}

/// The names that both give and receive in `text`, as everyone in a printed draw does. There are
/// none if many may stand for members who are not among them, as first names would.
pub(super) fn drawn<'a>(text: &'a str, meetings: &Meetings<'_>) -> FxHashSet<&'a str> {
    let (givers, receivers): (FxHashSet<_>, FxHashSet<_>) =
        lines(text).filter_map(|line| line.text().split_once(" -> ")).unzip();
    let drawn = &givers & &receivers;
    let members: FxHashSet<_> = drawn.iter().filter_map(|name| meetings.member(name)).collect();
    let is_unclear = |name: &&&str| {
        let mut akin = members_in(name, meetings).into_iter().chain(meetings.akin_to(name));
        meetings.member(name).is_none() && akin.any(|member| !members.contains(&member))
    };
    let is_printed = 2 * drawn.iter().filter(is_unclear).count() < members.len().max(1);
    if is_printed { drawn } else { FxHashSet::default() }
}

/// Adds the rounds of a printed table. Each must be as clear as a printed line, since a cell such as
/// `**Ann**` or `Ann (late)` was edited by hand.
pub(super) fn add_rounds(
    table: &Table<'_>,
    as_written: bool,
    meetings: &mut Meetings<'_>,
) -> Result<(), InputError> {
    // Each run of the command starts at round 1, so a round also ends where a name comes again.
    let (mut seen, mut ends) = (FxHashSet::default(), 0);
    let rounds = table.rows().chunk_by(|row| {
        let names = row.cells().skip(1).map(|cell| cell.text());
        if names.clone().any(|name| seen.contains(name)) {
            (seen, ends) = (FxHashSet::default(), ends + 1);
        }
        seen.extend(names);
        (ends, row.first().text())
    });
    for rows in rounds.into_iter().map(|(_, rows)| rows.collect_vec()) {
        let groups = rows.iter().flat_map(|&row| groups_in(row, meetings)).collect();
        let round = Printed::of(groups, meetings);
        if let Some((name, member)) = round.unclear().filter(|_| !as_written && !round.is_likely())
        {
            let row = rows.iter().find(|row| row.cells().any(|cell| cell.text().contains(name)));
            let line = row.expect("a name is in a cell").line();
            return Err(line.error_of(meetings.doubt(name, member)));
        }
        meetings.line = rows[0].line().place().line;
        round.add_to(meetings)?;
    }
    Ok(())
}

/// The group in a row of a printed table.
fn groups_in<'a>(row: Row<'a>, meetings: &Meetings<'_>) -> Vec<Vec<&'a str>> {
    // An apostrophe in front keeps a spreadsheet from taking a name for a formula.
    let plain = |name| match str::strip_prefix(name, '\'') {
        Some(rest) if meetings.member(name).is_none() => rest,
        _ => name,
    };
    let names = row.cells().skip(1).map(|cell| plain(cell.text())).collect_vec();
    // Someone may have typed a pair into one cell.
    if let [only] = names[..] { groups(only, meetings) } else { vec![names] }
}

/// Where each part lies in `line`, and whether a group can end after it.
pub(super) fn parts(line: &str) -> Vec<(Range<usize>, bool)> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in line.match_indices([',', ' ']) {
        // A place before `start` is inside the sign that was just found, and cannot begin another.
        let mut signs = IN_A_GROUP.into_iter().chain([BETWEEN_GROUPS]);
        if let Some(sign) = signs.find(|sign| at >= start && line[at..].starts_with(sign)) {
            parts.push((start..at, sign == BETWEEN_GROUPS));
            start = at + sign.len();
        }
    }
    parts.push((start..line.len(), true));
    parts
}

/// The names in each group.
fn groups<'a>(line: &'a str, meetings: &Meetings<'_>) -> Vec<Vec<&'a str>> {
    // A gift has a line to itself.
    if let Some(names @ [_, _]) =
        line.split(" -> ").collect_array().filter(|_| !line.contains(" & "))
    {
        return vec![names.to_vec()];
    }
    let parts = parts(line);
    let text = |run: Range<usize>| &line[parts[run.start].0.start..parts[run.end - 1].0.end];
    let members = (0..parts.len()).map(|part| meetings.member(text(part..part + 1))).collect_vec();
    let ends_a_name = |part| part > 0 && meetings.member(text(part - 1..part + 1)).is_some();
    let alone = (0..parts.len()).filter_map(|part| members[part].filter(|_| !ends_a_name(part)));
    let twice: FxHashSet<usize> = alone.duplicates().collect();
    let (fewest_parts, most_parts) = meetings.parts;

    // `best[parts][open]` holds the least doubt of a reading of so many parts with so many names in
    // its open group, and the state that it came from. More than two names count as two.
    let mut best = vec![[None; 3]; parts.len() + 1];
    best[0][0] = Some((0, (0, 0)));
    for start in 0..parts.len() {
        for end in start + 1..=parts.len().min(start + most_parts.max(MOST_UNKNOWN_PARTS)) {
            // Try the parts from `start` to `end` as one name: a member's, or else a stranger's.
            let length = end - start;
            let known = members[start..end].iter().flatten().count();
            // A stranger's name may hold commas. `Lee, Ann` may have left, though an Ann remains.
            let may_be_stranger = length <= MOST_UNKNOWN_PARTS
                && parts[start..end - 1].iter().all(|&(_, has_comma)| has_comma)
                && (known == 0 || length == 2 && known == 1);
            let doubt = if let Some(member) = meetings.member(text(start..end)) {
                TWICE * usize::from(twice.contains(&member))
            } else if may_be_stranger {
                UNKNOWN_PART * length + UNUSUAL_LENGTH * length.abs_diff(fewest_parts)
            } else {
                continue;
            };
            // Add that name to each reading that ends at `start`.
            for open in 0..3 {
                let Some((so_far, _)) = best[start][open] else { continue };
                // After ` & ` the group stays open. After `, ` it ends, and should be a pair.
                let (still_open, more) = match (parts[end - 1].1, open) {
                    (false, 2) => (2, NO_PAIR),
                    (false, _) => (open + 1, 0),
                    (true, 0) if end < parts.len() => (0, EARLY_BYE),
                    (true, 1) => (0, 0),
                    (true, _) => (0, NO_PAIR),
                };
                let reading = (so_far + doubt + more, (start, open));
                best[end][still_open] =
                    Some(best[end][still_open].map_or(reading, |other| reading.min(other)));
            }
        }
    }
    // Follow the best reading back from the end. Each part can be a name, so there is one.
    let mut groups: Vec<Vec<&str>> = Vec::new();
    let (mut end, mut open) = (parts.len(), 0);
    while end > 0 {
        let (_, (start, open_before)) = best[end][open].expect("a reading leads here");
        // If the group was still open after this name, the name belongs with those after it.
        match groups.last_mut() {
            Some(group) if open > 0 => group.push(text(start..end)),
            _ => groups.push(vec![text(start..end)]),
        }
        (end, open) = (start, open_before);
    }
    groups.iter_mut().for_each(|group| group.reverse());
    groups.reverse();
    groups
}
