//! Works out who has met whom in a row that somebody typed, or that another program wrote.
//!
//! Breaks such as commas cut a row into *items*, and an item is some names with joints between them.
//!
//! 1. After `Ann:`, or under `Name,Friends`, the first member has met each of the others.
//! 2. Otherwise an item of several names is a group, and so is a list in brackets.
//! 3. If all names stand alone, two members are a pair. More are a group only under a header or
//!    after a label that says so, such as `Person 1,Person 2,Person 3` or `Team 4:`.
//!
//! A row that has members and fits none of these is refused.

use std::collections::BTreeMap;

use itertools::Itertools;
use puzzle_input::table::{Cell, Heading, Row, Table};
use puzzle_input::{InputError, fold};
use rustc_hash::{FxHashMap, FxHashSet};

use super::items::{Item, Items};
use super::meetings::Meetings;
use super::printed::Printed;
use super::scan::{members_in, run_together};
use crate::WarningKind;
use crate::input::sign::number;

/// What a header says of the members in a row.
#[derive(Default, Clone, Copy, PartialEq)]
enum Layout {
    #[default]
    Unknown,
    Group,
    /// The first has met each of the others.
    List,
    /// The first gave a gift to the second.
    Gift,
}

#[derive(Default)]
struct Header {
    layout: Layout,
    /// The columns that hold labels, such as dates, beside those that hold people.
    labels: FxHashMap<usize, Heading>,
}

impl Header {
    /// The header that `row` is, if it has two headings and no member but a number.
    fn of(row: Row<'_>, meetings: &Meetings<'_>) -> Option<Self> {
        let known = row.cells().filter_map(|cell| Some((cell, Heading::of(cell.text())?)));
        let known = known.collect_vec();
        let is_named = |&member: &usize| number(&meetings.names[member]).is_none();
        let has_member = |cell: Cell<'_>| members_in(cell.text(), meetings).iter().any(is_named);
        // Our own header stays one, even among people who are called Person 1 and Person 2.
        let starts_with_member = has_member(row.first()) || number(row.first().text()).is_some();
        if known.len() < 2
            || starts_with_member
            || (known.len() < row.cells().len() && row.cells().any(has_member))
        {
            return None;
        }
        // A column called `Week 2` holds that week's partners.
        let (people, labels): (Vec<_>, Vec<_>) = known
            .into_iter()
            .partition(|(cell, heading)| heading.is_people() || Heading::is_numbered(cell.text()));
        let layout = match people.iter().map(|&(_, heading)| heading).dedup().collect_vec()[..] {
            [Heading::Giver, Heading::Receiver] => Layout::Gift,
            [Heading::Person, Heading::Friend | Heading::Time] => Layout::List,
            [Heading::Person | Heading::Friend] => Layout::Group,
            [] if labels.iter().any(|&(_, heading)| heading == Heading::Group) => Layout::Group,
            _ => Layout::Unknown,
        };
        let labels = labels.into_iter().filter(|_| !people.is_empty());
        Some(Self {
            layout,
            labels: labels.map(|(cell, heading)| (cell.column(), heading)).collect(),
        })
    }

    /// The heading above `cell`, if it is a label. Under `Pair` or `Last week`, it may be people.
    fn label(&self, cell: Cell<'_>, meetings: &Meetings<'_>) -> Option<Heading> {
        let heading = *self.labels.get(&cell.column())?;
        let may_be_people = matches!(heading, Heading::Group | Heading::Time)
            && !cell.text().contains(char::is_numeric)
            && !members_in(cell.text(), meetings).is_empty();
        (!may_be_people).then_some(heading)
    }
}

/// Adds the meetings in every row of `table`.
pub(super) fn read(
    table: &Table<'_>,
    may_be_printed: bool,
    meetings: &mut Meetings<'_>,
) -> Result<(), InputError> {
    let mut header = Header::default();
    let between = if table.separator() == ';' { "; " } else { ", " };
    // A table with a row for each person shows its groups by a label that they share.
    let mut by_label: BTreeMap<Vec<String>, Vec<Option<usize>>> = BTreeMap::new();
    let (mut alone, mut has_strangers, mut first_alone) = (FxHashSet::default(), false, None);
    let name_parts = name_parts(meetings);
    for row in table.rows() {
        if let Some(next) = Header::of(row, meetings) {
            header = next;
            continue;
        }
        let (labels, cells): (Vec<_>, Vec<_>) =
            row.cells().partition(|&cell| header.label(cell, meetings).is_some());
        let text = cells.iter().map(|cell| cell.text()).join(between);
        let read = Items::read(&text, meetings).and_then(|items| {
            check_strangers(&items, &name_parts, meetings)?;
            Ok((groups(&items, header.layout)?, items))
        });
        let (groups, items) = match read {
            Ok(read) => read,
            Err(doubt) => {
                // What this crate has printed is always read, whoever has left since.
                let printed = Printed::read(row.line().text(), meetings);
                if !(may_be_printed && printed.is_possible()) {
                    return Err(row.line().error_of(doubt));
                }
                printed.add_to(meetings)?;
                continue;
            }
        };

        let members = items.members();
        // Beside two members, a word that stands alone is a label or a remark.
        let with_strangers =
            items.list.iter().filter(|item| item.names.len() > 1 || members.len() < 2);
        let is_title = members.is_empty()
            && text.len() == row.first().text().len()
            && items.list.len() < 2
            && items.list.iter().all(|it| it.names.len() < 2);
        for name in with_strangers.filter(|_| !is_title).flat_map(Item::strangers) {
            has_strangers |= meetings.meet(name)?.is_none();
        }
        for (people, is_gift) in groups {
            meetings.add(&people, is_gift)?;
        }
        if let [member] = members[..] {
            let is = |cell: &Cell<'_>, wanted| header.labels[&cell.column()] == wanted;
            let shared = labels.iter().filter(|it| is(it, Heading::Group) || is(it, Heading::Time));
            if header.layout == Layout::Group && labels.iter().any(|it| is(it, Heading::Group)) {
                by_label
                    .entry(shared.map(|it| fold(it.text())).collect())
                    .or_default()
                    .push(Some(member));
            } else if header.layout == Layout::Group && cells.len() == 1 {
                meetings.add(&[Some(member)], false)?;
            }
            alone.insert(member);
            first_alone.get_or_insert(row);
        }
    }
    by_label.values().try_for_each(|people| meetings.add(people, false))?;
    // One member or two may have met only people who have left.
    let is_roster =
        by_label.is_empty() && meetings.is_empty() && alone.len() > 1 + usize::from(has_strangers);
    match first_alone {
        Some(row) if is_roster => Err(row.line().error_of(WarningKind::NoMeetings)),
        _ => Ok(()),
    }
}

/// Some people who have all met, or of whom each gave a gift to the next. A stranger is `None`.
type Group = (Vec<Option<usize>>, bool);

/// Applies the three rules.
fn groups(items: &Items<'_>, layout: Layout) -> Result<Vec<Group>, WarningKind> {
    let members = items.members().into_iter().map(Some).collect_vec();
    let with_members = items.list.iter().filter(|item| item.members().next().is_some());
    let (joined, alone): (Vec<_>, Vec<_>) = with_members.clone().partition(|it| it.names.len() > 1);
    let starts_alone =
        items.list.first().is_some_and(|it| it.names.len() == 1 && it.members().count() == 1);
    if items.is_list || (layout == Layout::List && starts_alone) {
        return Ok(members[1..].iter().map(|&other| (vec![members[0], other], false)).collect());
    }
    let is_group = (layout == Layout::Group || items.has_group_label) && joined.len() < 2;
    if (joined.is_empty() && members.len() == 2)
        || (is_group && !alone.is_empty() && members.len() > 2)
    {
        return Ok(vec![(members, layout == Layout::Gift)]);
    }
    // Among groups, only the last name may stand alone, with a bye.
    let has_bye = with_members.clone().next_back().is_some_and(|last| last.names.len() == 1)
        && (joined.len() > 1 || joined.iter().any(|item| item.joints.iter().all(|it| it == "&")));
    if members.len() > 1 && alone.len() > usize::from(has_bye) {
        return Err(WarningKind::GroupOrList);
    }
    let byes = alone.into_iter().filter(|_| has_bye);
    joined.into_iter().chain(byes).map(|item| item.group(is_group)).collect()
}

/// Each word of a member's name of several words, with one such member.
fn name_parts(meetings: &Meetings<'_>) -> FxHashMap<String, Vec<usize>> {
    let words =
        |(member, name): (usize, &String)| words(name).into_iter().map(move |it| (it, member));
    meetings
        .names
        .iter()
        .enumerate()
        .flat_map(words)
        .into_grouping_map()
        .collect()
        .into_iter()
        .collect()
}

fn words(name: &str) -> Vec<String> {
    fold(name).split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Refuses a stranger who is two members run together or, where that would lose a meeting, a
/// member with a part of their name left out.
fn check_strangers(
    items: &Items<'_>,
    name_parts: &FxHashMap<String, Vec<usize>>,
    meetings: &Meetings<'_>,
) -> Result<(), WarningKind> {
    let lacks_members = items.members().len() < 2;
    for item in &items.list {
        for name in item.strangers() {
            let shortened = || {
                let own = words(name);
                let fewest = own
                    .iter()
                    .map(|word| name_parts.get(word))
                    .min_by_key(|it| it.map(Vec::len))??;
                let has_all = |&member: &usize| {
                    own.iter().all(|word| name_parts[word].binary_search(&member).is_ok())
                };
                fewest
                    .iter()
                    .copied()
                    .find(has_all)
                    .filter(|_| lacks_members || item.names.len() > 1)
            };
            if let Some(member) = run_together(name, meetings).or_else(shortened) {
                let (found, member) = (name.to_owned(), meetings.names[member].clone());
                return Err(WarningKind::AlmostAMember { found, member });
            }
        }
    }
    Ok(())
}
