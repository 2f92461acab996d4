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

use super::people::People;

const BETWEEN_GROUPS: &str = ", ";
const IN_A_GROUP: [&str; 2] = [" & ", " -> "];

// The doubt for a part that is no member's, for a group that is no pair, and for joining two
// unknown parts into one name. A stranger's name has at most `MOST_UNKNOWN_PARTS` parts.
const UNKNOWN_PART: u64 = 10;
const NO_PAIR: u64 = 3;
const UNKNOWN_JOINT: u64 = 1;
const MOST_UNKNOWN_PARTS: usize = 3;

pub(super) fn has_group_sign(text: &str) -> bool {
    IN_A_GROUP.iter().any(|sign| text.contains(sign))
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

/// The names in each group. No member's name has more than `most_parts`.
pub(super) fn groups<'a>(line: &'a str, members: &People, most_parts: usize) -> Vec<Vec<&'a str>> {
    let parts = parts(line);
    let text = |run: Range<usize>| &line[parts[run.start].0.start..parts[run.end - 1].0.end];
    let is_member: Vec<bool> =
        (0..parts.len()).map(|part| members.find(text(part..part + 1)).is_some()).collect();

    // `best[parts][open]` holds the least doubt of a reading of so many parts with so many names in
    // its open group, and the state that it came from. More than three names count as three.
    let mut best = vec![[None; 4]; parts.len() + 1];
    best[0][0] = Some((0, (0, 0)));
    for start in 0..parts.len() {
        for end in start + 1..=parts.len().min(start + most_parts.max(MOST_UNKNOWN_PARTS)) {
            // Try the parts from `start` to `end` as one name: a member's, or else a stranger's.
            let length = end - start;
            let doubt = if length == 1 && is_member[start]
                || 1 < length && length <= most_parts && members.find(text(start..end)).is_some()
            {
                0
            } else if length <= MOST_UNKNOWN_PARTS && !is_member[start..end].contains(&true) {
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
