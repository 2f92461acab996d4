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

use super::items::{Group, Item, Items};
use super::meetings::Meetings;
use super::printed::Printed;
use super::scan::{members_in, run_together};
use crate::WarningKind;
use crate::sign::number;

/// What a header says of the members in a row.
#[derive(Default, Clone, Copy, PartialEq)]
enum Layout {
    #[default]
    Unknown,
    Group,
    /// The first has met each of the others.
    List,
    /// The first gave a gift to the second, or got one.
    Gift {
        is_forward: bool,
    },
    /// Each column is a group, so those who stand alone in a row have not met.
    Columns,
}

#[derive(Default)]
struct Header {
    layout: Layout,
    /// The columns that hold labels, such as dates, beside those that hold people.
    labels: FxHashMap<usize, Heading>,
    /// The columns whose headings are not known.
    unknown: Vec<usize>,
    /// In a list, the column of the person whose list it is.
    owner: Option<usize>,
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
        // `Person 1,Person 2,Person 3` is a group, and `Mentor,Mentee,Host` may not be.
        let are_alike = people.len() < 3
            || people.iter().all(|(cell, _)| Heading::are_alike(cell.text(), people[0].0.text()));
        let layout = match people.iter().map(|&(_, heading)| heading).dedup().collect_vec()[..] {
            [Heading::Giver, Heading::Receiver] => Layout::Gift { is_forward: true },
            [Heading::Receiver, Heading::Giver] => Layout::Gift { is_forward: false },
            [Heading::Group] if people.len() > 1 => Layout::Columns,
            [Heading::Person, Heading::Friend | Heading::Time] => Layout::List,
            [Heading::Person | Heading::Friend] if are_alike => Layout::Group,
            [] if labels.iter().any(|&(_, heading)| heading == Heading::Group) => Layout::Group,
            _ => Layout::Unknown,
        };
        let labels = labels.into_iter().filter(|_| !people.is_empty());
        let unknown = row.cells().filter(|cell| Heading::of(cell.text()).is_none());
        Some(Self {
            layout,
            unknown: unknown.map(|cell| cell.column()).collect(),
            owner: (layout == Layout::List).then(|| people[0].0.column()),
            labels: labels.map(|(cell, heading)| (cell.column(), heading)).collect(),
        })
    }

    /// A member under a heading such as `Absent` may not belong with the others.
    fn layout_of(&self, cells: &[Cell<'_>], meetings: &Meetings<'_>) -> Layout {
        let mut unknown = cells.iter().filter(|cell| self.unknown.contains(&cell.column()));
        let is_clear = unknown.all(|cell| members_in(cell.text(), meetings).is_empty());
        if is_clear { self.layout } else { Layout::Unknown }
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
pub(super) fn read(table: &Table<'_>, meetings: &mut Meetings<'_>) -> Result<(), InputError> {
    let mut header = Header::default();
    let between = if table.separator() == ';' { "; " } else { ", " };
    // A table with a row for each person shows its groups by a label that they share.
    let mut by_label: BTreeMap<[String; 2], (usize, Vec<Option<usize>>)> = BTreeMap::new();
    let (mut alone, mut has_strangers, mut first_alone) = (FxHashSet::default(), false, None);
    // `Lunch: Ann, Bo` is a pair, but among lists it is the list of someone who has left.
    let is_list = |line| Items::read(line, meetings).is_ok_and(|items| items.is_list);
    let has_lists =
        table.rows().map(|row| row.line().text()).any(|it| it.contains(':') && is_list(it));
    // A spreadsheet may give the week only in its first row.
    let mut time = String::new();
    for row in table.rows() {
        meetings.line = row.line().place().line;
        if let Some(next) = Header::of(row, meetings) {
            header = next;
            continue;
        }
        let (labels, cells): (Vec<_>, Vec<_>) =
            row.cells().partition(|&cell| header.label(cell, meetings).is_some());
        let text = cells.iter().map(|cell| cell.text()).join(between);
        let read = Items::read(&text, meetings).and_then(|items| {
            check_strangers(&items, meetings)?;
            let owner = header.owner.and_then(|column| row.cell(column)).map(Cell::text);
            let has_left = owner.is_some_and(|owner| members_in(owner, meetings).is_empty())
                || has_lists && items.has_named_label;
            let layout = header.layout_of(&cells, meetings);
            Ok((if has_left { Vec::new() } else { groups(&items, layout)? }, items))
        });
        let (groups, items) = match read {
            Ok(read) => read,
            Err(doubt) => {
                // What `picnic` has printed is always read, whoever has left since.
                let printed = Printed::read(row.line().text(), meetings);
                if !printed.is_likely() {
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
        let label = |wanted| {
            let own = labels.iter().filter(|cell| header.labels[&cell.column()] == wanted);
            Some(own.map(|cell| fold(cell.text())).join("\n")).filter(|text| !text.is_empty())
        };
        time = label(Heading::Time).unwrap_or(time);
        if let [member] = members[..] {
            if let Some(group) = label(Heading::Group).filter(|_| header.layout == Layout::Group) {
                let shared = by_label.entry([time.clone(), group]);
                shared.or_insert((meetings.line, Vec::new())).1.push(Some(member));
            } else if header.layout == Layout::Group && cells.len() == 1 {
                meetings.add(&[Some(member)], false)?;
            }
            alone.insert(member);
            first_alone.get_or_insert(row);
        }
    }
    for (line, people) in by_label.values().sorted() {
        meetings.line = *line;
        meetings.add(people, false)?;
    }
    // One member or two may have met only people who have left. Labels that are never shared, with
    // gaps below them, may be merged cells.
    let is_roster = by_label.len() < alone.len()
        && meetings.is_empty()
        && alone.len() > 1 + usize::from(has_strangers);
    match first_alone {
        Some(row) if is_roster => Err(row.line().error_of(WarningKind::NoMeetings)),
        _ => Ok(()),
    }
}

/// Applies the three rules.
fn groups(items: &Items<'_>, layout: Layout) -> Result<Vec<Group>, WarningKind> {
    let mut members = items.members().into_iter().map(Some).collect_vec();
    let with_members = items.list.iter().filter(|item| item.members().next().is_some());
    let (joined, alone): (Vec<_>, Vec<_>) = with_members.clone().partition(|it| it.names.len() > 1);
    let starts_alone =
        items.list.first().is_some_and(|it| it.names.len() == 1 && it.members().count() == 1);
    if items.is_list || (layout == Layout::List && starts_alone) {
        return Ok(members[1..].iter().map(|&other| (vec![members[0], other], false)).collect());
    }
    let is_group = (layout == Layout::Group || items.has_group_label) && joined.len() < 2;
    if (joined.is_empty() && members.len() == 2 && layout != Layout::Columns)
        || (is_group && !alone.is_empty() && members.len() > 2)
    {
        if layout == (Layout::Gift { is_forward: false }) {
            members.reverse();
        }
        return Ok(vec![(members, matches!(layout, Layout::Gift { .. }))]);
    }
    // Among groups, only the last name may stand alone, with a bye.
    let has_bye = with_members.clone().next_back().is_some_and(|last| last.names.len() == 1)
        && (joined.len() > 1 || joined.iter().any(|item| item.joints.iter().all(|it| it == "&")));
    if members.len() > 1 && alone.len() > usize::from(has_bye) {
        return Err(WarningKind::GroupOrList);
    }
    let byes = alone.into_iter().filter(|_| has_bye);
    joined.into_iter().chain(byes).map(|item| item.groups(is_group)).flatten_ok().collect()
}

/// Refuses a stranger who is two members run together or, where that would lose a meeting, a
/// member with a part of their name left out.
fn check_strangers(items: &Items<'_>, meetings: &Meetings<'_>) -> Result<(), WarningKind> {
    let lacks_members = items.members().len() < 2;
    for item in &items.list {
        for name in item.strangers() {
            let akin = || meetings.akin_to(name).filter(|_| lacks_members || item.names.len() > 1);
            if let Some(member) = run_together(name, meetings).or_else(akin) {
                return Err(meetings.doubt(name, member));
            }
        }
    }
    Ok(())
}
