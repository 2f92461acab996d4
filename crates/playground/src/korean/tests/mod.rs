//! That nothing is left in English.

mod listings;
#[cfg(feature = "practice")]
mod phrases;
mod recordings;
mod remarks;
mod sources;

use serde_json::{Value, json};

/// The reply to a job in Korean.
fn reply(problem: &str, verb: &str, input: Value) -> Value {
    let job = json!({
        "language": "ko", "problem": problem, "verb": verb, "input": input, "seed": "1",
        "want": {"from": 1, "most": 2000},
    });
    serde_json::from_str(&crate::answer(&job.to_string(), |_| {})).unwrap()
}

/// Whether a text has Hangul, and no English outside backquotes. Two words in a row are English.
fn is_korean(text: &str) -> bool {
    let unquoted: String = text.split('`').step_by(2).collect::<Vec<_>>().join("·");
    let is_word =
        |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let words: Vec<&str> = unquoted.split(' ').collect();
    text.contains(|letter| ('가'..='힣').contains(&letter))
        && !words.windows(2).any(|pair| pair.iter().all(is_word))
}
