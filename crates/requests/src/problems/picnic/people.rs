//! Reads who may pair with whom.

use picnic::{History, Picnic, ReadOptions, Roster};
use puzzle_input::lines;
use serde_json::Value;

use crate::{Listener, Note, Result, Text};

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

impl People {
    pub(super) fn read(&self, listener: &mut dyn Listener) -> Result<Picnic> {
        match self {
            Self::Example => Ok(Picnic::example()),
            Self::Listed { text, options } => {
                let people =
                    text.parse_with_warnings(listener, |text| Picnic::read(text, options))?;
                if let Some(note) = may_be_a_roster(text, &people) {
                    listener.note(note);
                }
                Ok(people)
            }
            Self::Roster { text, second, options } => {
                let mut read = |text: &Text| {
                    text.parse_with_warnings(listener, |text| Roster::read(text, options))
                };
                let first = read(text)?;
                match second {
                    Some(second) => first.with(&read(second)?).map_err(|error| second.error(error)),
                    None => Ok(first.everyone()),
                }
            }
        }
    }
}

/// Lines of one name are read as people without friends, and lines such as `Ann Lee` as two friends.
fn may_be_a_roster(text: &Text, people: &Picnic) -> Option<Note> {
    let (count, friendships) = (people.names().len() as u64, people.friendship_count());
    let is_capitalised =
        |name: &String| name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    // Hardly a word of a roster is on two lines, while friends have several friends.
    let are_full_names =
        3 * count >= 5 * friendships && friendships > 1 && !text.text.contains([',', ';', '\t']);
    if friendships == 0 {
        Some(Note::LoneNames)
    } else if are_full_names && people.names().iter().all(is_capitalised) {
        Some(Note::MayBeFullNames)
    } else {
        None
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
        // Lines of JSON are set aside, and leave empty lines so that errors keep their place.
        let (mut values, mut others) = (Vec::new(), String::new());
        for line in lines(&text.text) {
            let may_be_json = line.text().starts_with(['[', '{']) || line.text() == "null";
            match may_be_json.then(|| serde_json::from_str::<Value>(line.text())) {
                Some(Ok(value)) => values.push(value),
                _ => others += line.whole_line().text(),
            }
            others.push('\n');
        }
        histories.push(History::read(&others, people).map_err(|error| text.error(error))?);
        if !values.is_empty() {
            histories.push(History::of_groups(values.iter().flat_map(groups_in), people)?);
        }
    }
    let strangers = histories.iter().flat_map(History::strangers).cloned();
    let strangers: Vec<String> = itertools::Itertools::unique(strangers).collect();
    if !strangers.is_empty() {
        listener.note(Note::Strangers(strangers));
    }
    Ok(histories)
}

/// The groups in a line of our own JSON: a pairing, what `solve` says of one, or a gift.
fn groups_in(value: &Value) -> Vec<Vec<&str>> {
    if let (Some(giver), Some(receiver)) = (value["giver"].as_str(), value["receiver"].as_str()) {
        return vec![vec![giver, receiver]];
    }
    let groups = value.get("pairs").unwrap_or(value).as_array().into_iter().flatten();
    groups
        .filter_map(Value::as_array)
        .map(|names| names.iter().filter_map(Value::as_str).collect())
        .collect()
}
