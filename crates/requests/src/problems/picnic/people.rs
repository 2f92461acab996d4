//! Reads who may pair with whom.

use itertools::Itertools;
use picnic::{History, Picnic, ReadOptions, Roster, WarningKind};
use puzzle_input::{InputError, Warning, lines};
use serde_json::Value;

use crate::{Error, Listener, Note, Result, Text};

/// Where the people come from.
#[derive(Debug)]
pub enum People {
    /// The built-in example.
    Example,
    /// A list of friends.
    Listed {
        /// The list.
        text: Text,
        /// How to read it.
        options: ReadOptions,
    },
    /// A list of people who may all pair, with each other or with those of a second list.
    Roster {
        /// The list.
        text: Text,
        /// The second list.
        second: Option<Text>,
        /// How to read both.
        options: ReadOptions,
    },
}

/// Reads `text` with one of the library's readers, taken as written if the listener wants that.
pub(super) fn read_with<T>(
    text: &Text,
    options: &ReadOptions,
    listener: &mut dyn Listener,
    read: impl Fn(&str, &ReadOptions) -> Result<(T, Vec<Warning>), InputError>,
) -> Result<T> {
    text.read(listener, |text, as_written| {
        let mut options = options.clone();
        options.as_written = as_written;
        read(text, &options)
    })
}

impl People {
    pub(super) fn read(&self, listener: &mut dyn Listener) -> Result<Picnic> {
        let people = match self {
            Self::Example => return Ok(Picnic::example()),
            Self::Listed { text, options } => read_with(text, options, listener, Picnic::read)?,
            Self::Roster { text, second: None, options } => {
                read_with(text, options, listener, Roster::read)?.everyone()
            }
            Self::Roster { text, second: Some(second), options } => {
                let first = read_with(text, options, listener, Roster::read)?;
                let both = first.with(&read_with(second, options, listener, Roster::read)?);
                both.map_err(|error| match error.kind::<WarningKind>() {
                    Some(_) => Error::from(error).doubt(),
                    None => second.error(error),
                })?
            }
        };
        note_people(&people, listener);
        Ok(people)
    }
}

pub(super) fn note_people(people: &Picnic, listener: &mut dyn Listener) {
    if let (Some(first), Some(last)) = (people.names().first(), people.names().last()) {
        listener.note(Note::People {
            count: people.names().len(),
            ends: [first.clone(), last.clone()],
        });
    }
}

/// Reads each of `texts` for `people`, with one note for all who are not among them.
pub(super) fn histories(
    texts: &[Text],
    people: &Picnic,
    listener: &mut dyn Listener,
) -> Result<Vec<History>> {
    let mut histories = Vec::new();
    for text in texts {
        histories.extend(
            text.read(listener, |text, as_written| {
                Ok((history(text, people, as_written)?, vec![]))
            })?,
        );
    }
    let strangers = histories.iter().flat_map(History::strangers).unique().cloned().collect_vec();
    if !strangers.is_empty() {
        listener.note(Note::Strangers(strangers));
    }
    Ok(histories)
}

/// Our own JSON is read here, and all other lines by the library.
fn history(text: &str, people: &Picnic, as_written: bool) -> Result<[History; 3], InputError> {
    let (mut groups, mut gifts, mut others) = (Vec::new(), Vec::new(), String::new());
    for line in lines(text) {
        let may_be_json = line.text().starts_with(['[', '{']) || line.text() == "null";
        let value: Option<Value> =
            may_be_json.then(|| serde_json::from_str(line.text()).ok()).flatten();
        let names = |value: &Value| serde_json::from_value::<Vec<Vec<String>>>(value.clone()).ok();
        if let Some(pairing) = value.as_ref().and_then(|it| names(it.get("pairs").unwrap_or(it))) {
            groups.extend(pairing);
        } else if let Some(Value::Object(gift)) = &value
            && let (Some(Value::String(giver)), Some(Value::String(receiver))) =
                (gift.get("giver"), gift.get("receiver"))
        {
            gifts.push([giver.clone(), receiver.clone()]);
        } else if value != Some(Value::Null) {
            others += line.whole_line().text();
        }
        // An empty line stays, so that errors keep their place.
        others.push('\n');
    }
    let read = if as_written { History::read_as_written } else { History::read };
    Ok([
        read(&others, people)?,
        History::of_groups(
            groups.iter().map(|it| it.iter().map(String::as_str).collect()),
            people,
        )?,
        History::of_gifts(gifts.iter().map(|it| it.each_ref().map(String::as_str)), people)?,
    ])
}
