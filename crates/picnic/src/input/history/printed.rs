//! Splits a printed pairing back into its groups, although names may hold `, ` and ` & ` too.
//!
//! `Lee, Ann & Bo, Cy & Di` is cut at every sign into `Lee`, `Ann`, `Bo`, `Cy` and `Di`. A name is
//! a run of those *parts*, and a *member* is someone whose name is known. Each way to form names is
//! a *reading*, and earns *doubt*: much for a part that is no member's, and less for a group that
//! is no pair. The reading with the least doubt is taken. If `Lee, Ann` is a member, that is the
//! pairs `Lee, Ann & Bo` and `Cy & Di`.
//!
//! How a reading can go on depends only on how many parts it has used, and on how many names are in
//! its *open* group, which has begun but not ended. So it is enough to keep the best reading for
//! each such state, and one pass from the left finds them all.

use std::ops::Range;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::lines;
use rustc_hash::FxHashSet;

use super::meetings::Meetings;
use super::scan::{members_in, run_together};

const BETWEEN_GROUPS: &str = ", ";
const IN_A_GROUP: [&str; 2] = [" & ", " -> "];

// The doubt for a part that is no member's, for a group that is no pair, for one name alone before
// the end, and for joining two parts into a stranger's name, which has at most `MOST_UNKNOWN_PARTS`.
const UNKNOWN_PART: u64 = 10;
const NO_PAIR: u64 = 3;
const EARLY_BYE: u64 = 30;
const UNKNOWN_JOINT: u64 = 1;
const MOST_UNKNOWN_PARTS: usize = 3;

/// A line, read as if it were a printed pairing or gift.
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
        let groups = groups(line, meetings);
        let mut printed = Self { has_plain_names: true, ..Self::default() };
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
        let is_comment = line.starts_with("# ") && printed.names[0].is_err();
        printed.has_groups = !is_comment && groups.iter().any(|group| group.len() > 1);
        printed.is_gift = line[groups[0][0].len()..].starts_with(" -> ");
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
    /// both are among those who were `drawn` for gifts.
    pub(super) fn is_sure(&self, drawn: &FxHashSet<&str>, meetings: &Meetings<'_>) -> bool {
        let members = self.members();
        let is_drawn = self.groups.iter().flatten().all(|name| drawn.contains(name));
        let is_there = |&member: &usize| {
            members.contains(&member) || is_drawn && drawn.contains(&*meetings.names[member])
        };
        self.is_possible()
            && self.names.iter().flat_map(|it| it.as_ref().err()).flatten().all(is_there)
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

/// The names that both give and receive in `text`, as everyone in a printed draw does.
pub(super) fn drawn(text: &str) -> FxHashSet<&str> {
    let (givers, receivers): (FxHashSet<_>, FxHashSet<_>) =
        lines(text).filter_map(|line| line.text().split_once(" -> ")).unzip();
    &givers & &receivers
}

/// Adds the group in the `cells` of a printed table's row.
pub(super) fn add_round(cells: &[&str], meetings: &mut Meetings<'_>) -> Result<(), LimitError> {
    // An apostrophe in front keeps a spreadsheet from taking a name for a formula.
    let plain = |name| match str::strip_prefix(name, '\'') {
        Some(rest) if meetings.member(name).is_none() => rest,
        _ => name,
    };
    match cells.iter().copied().map(plain).collect_vec()[..] {
        // Someone may have typed a pair into one cell.
        [only] => Printed::read(only, meetings).add_to(meetings),
        ref names => meetings.add_named(names, false),
    }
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
    let times = alone.counts();
    let most_parts = meetings.most_parts.max(MOST_UNKNOWN_PARTS);

    // `best[parts][open]` holds the least doubt of a reading of so many parts with so many names in
    // its open group, and the state that it came from. More than three names count as three.
    let mut best = vec![[None; 4]; parts.len() + 1];
    best[0][0] = Some((0, (0, 0)));
    for start in 0..parts.len() {
        for end in start + 1..=parts.len().min(start + most_parts) {
            // Try the parts from `start` to `end` as one name: a member's, or else a stranger's.
            let length = end - start;
            let known = members[start..end].iter().flatten().count();
            // `Lee, Ann` may have left, though an Ann remains.
            let is_namesake = length == 2 && known == 1 && parts[start].1;
            let doubt = if let Some(member) = meetings.member(text(start..end)) {
                // Nobody is twice in a pairing, so one of the two should be part of a longer name.
                let is_twice = times.get(&member).is_some_and(|&times| times > 1);
                u64::from(is_twice) * (UNKNOWN_PART + UNKNOWN_JOINT)
            } else if length <= MOST_UNKNOWN_PARTS && (known == 0 || is_namesake) {
                (UNKNOWN_PART + UNKNOWN_JOINT) * length as u64 - UNKNOWN_JOINT
            } else {
                continue;
            };
            // Add that name to each reading that ends at `start`.
            for open in 0..4 {
                let Some((so_far, _)) = best[start][open] else { continue };
                // After ` & ` the group stays open. After `, ` it ends, and should be a pair.
                let (still_open, more) = match (parts[end - 1].1, open + 1) {
                    (false, names) => (names.min(3), 0),
                    (true, 2) => (0, 0),
                    (true, 1) if end < parts.len() => (0, EARLY_BYE),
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
