//! Names that may be something other than one more person.

use puzzle_input::Warning;

use crate::WarningKind;
use crate::input::list::List;

/// What people and programs write for nobody. Letter case matters, since Na and Nan are names.
const PLACEHOLDERS: [&str; 15] = [
    "N/A", "n/a", "#N/A", "NA", "NaN", "nan", "NULL", "null", "None", "none", "Nobody", "nobody",
    "-", "?", "없음",
];

/// The first row that starts like `Ann: Bo`.
pub(super) fn colon(list: &List<'_>) -> Option<Warning> {
    let has_colon = |name: &str| name.contains(": ") || name.ends_with(':');
    let entry = list.entries().find(|entry| has_colon(list.name(entry.person())))?;
    let name = list.name(entry.person()).to_owned();
    Some(entry.row.line().warning_of(WarningKind::Colon { name }))
}

/// A name that is another one with punctuation at its end, or with the `.0` that tables give numbers.
pub(super) fn near_twins(list: &List<'_>) -> Option<Warning> {
    for (person, name) in list.people.names().iter().enumerate() {
        let trimmed = name.trim_end_matches(['.', ',', ';', ':', '!', '?']);
        let trimmed = trimmed.strip_suffix(".0").unwrap_or(trimmed);
        if trimmed.len() < name.len()
            && let Some(twin) = list.people.find(trimmed)
        {
            let plain = list.name(twin).to_owned();
            return at_first_row(
                list,
                person,
                WarningKind::NearTwins { punctuated: name.clone(), plain },
            );
        }
    }
    None
}

/// The first name that usually stands for nobody.
pub(super) fn placeholder(list: &List<'_>) -> Option<Warning> {
    let person =
        list.people.names().iter().position(|name| PLACEHOLDERS.contains(&name.as_str()))?;
    at_first_row(list, person, WarningKind::Placeholder { name: list.name(person).to_owned() })
}

/// The first few people who are their own friend.
pub(super) fn own_friends(list: &List<'_>) -> Vec<Warning> {
    const MOST_WARNINGS: usize = 10;
    let entries =
        list.entries().filter(|entry| entry.friends().any(|friend| friend == entry.person()));
    let warnings = entries.take(MOST_WARNINGS).map(|entry| {
        let name = list.name(entry.person()).to_owned();
        entry.row.line().warning_of(WarningKind::OwnFriend { name })
    });
    warnings.collect()
}

fn at_first_row(list: &List<'_>, person: usize, kind: WarningKind) -> Option<Warning> {
    let entry = list.entries().find(|entry| entry.everyone().any(|named| named == person))?;
    Some(entry.row.line().warning_of(kind))
}
