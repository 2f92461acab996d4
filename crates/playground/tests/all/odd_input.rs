//! Nothing that can be typed makes a job panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::{examples, reply, text, with};

fn odd_text() -> impl Strategy<Value = String> {
    let bits = "0|1|3|9|12|-|..|=|.|#|?|O|/|---|:|,|&|\"|'| |\t|\n|\r|\u{feff}|\u{2028}|\u{301}|a|Q|ß|İ|가|ㄱ|👩‍👩‍👧|4294967296|99999999999999999999|1e9|[|{|EOF|pentominoes";
    let bits = prop::collection::vec(select(bits.split('|').collect::<Vec<_>>()), 0..8);
    prop_oneof![4 => bits.prop_map(|bits| bits.concat()), 1 => "(?s).{0,12}"]
}

/// A sound job, with odd text in one field: in its place, or somewhere inside it.
fn odd_job() -> impl Strategy<Value = Value> {
    let choices = (select(examples::all()), any::<Index>(), any::<Option<Index>>(), odd_text());
    choices.prop_map(|(mut job, field, place, odd)| {
        let fields = job["input"].as_object_mut().unwrap().values_mut();
        let mut fields: Vec<_> = fields.filter(|value| value.is_string()).collect();
        let field = field.get_mut(&mut fields);
        let mut symbols: Vec<char> = text(field).chars().collect();
        let place = place.map(|place| place.index(symbols.len() + 1));
        symbols.splice(place.map_or(0..symbols.len(), |place| place..place), odd.chars());
        **field = String::from_iter(symbols).into();
        with(job, "seconds", 0.05)
    })
}

fn is_flag(word: &str) -> bool {
    word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))
}

proptest! {
    #[test]
    fn a_remark_is_worded_and_names_a_field_of_the_job(
        jobs in prop::collection::vec(odd_job(), 4),
        language in select(vec!["en", "ko"]),
    ) {
        for job in jobs {
            let reply = reply(&with(job.clone(), "language", language));
            let error = Some(&reply["error"]).filter(|error| !error.is_null());
            let has_command = text(&reply["command"]).starts_with("backtrack ");
            prop_assert!(error.is_some() || has_command || reply["reading"].is_object());
            for remark in reply["notes"].as_array().unwrap().iter().chain(error) {
                prop_assert!(!text(&remark["text"]).is_empty());
                // The page offers its pieces in a menu, so no user can mistype their name.
                let mut unquoted = text(&remark["text"]).split('`').step_by(2);
                let names_a_flag = unquoted.any(|words| words.split(' ').any(is_flag));
                prop_assert!(!names_a_flag || remark["field"] == "pieces", "{remark}");
                if let Some(field) = remark["field"].as_str() {
                    prop_assert!(job["input"].get(field).is_some(), "{remark}");
                }
            }
        }
    }
}
