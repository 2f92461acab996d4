//! What the page gets back.

use std::time::Duration;

use puzzle_input::InputError;
use requests::{Error, ErrorKind, Location, Result};
use serde_json::{Value, json};

use crate::results::Results;
use crate::{Fault, Language};

pub(crate) struct Reply {
    /// The same job for a shell. It is empty if the job's fields cannot be read, or are only read.
    pub(crate) command: String,
    pub(crate) results: Results,
    pub(crate) time: Duration,
}

impl Reply {
    pub(crate) fn new(language: Language) -> Self {
        Self { command: String::new(), results: Results::new(language), time: Duration::ZERO }
    }

    pub(crate) fn into_json(self, outcome: Result) -> Value {
        let Self { command, results, time } = self;
        let language = results.language;
        let notes: Value =
            results.notes.iter().map(|note| remark(language.note(note), note.location())).collect();
        let mut reply = json!({
            "command": command,
            "text": results.text,
            "isCut": results.is_cut,
            "json": results.json,
            "svg": results.svg,
            "notes": notes,
            "error": outcome.err().map(|error| on_error(&error, language)),
            "milliseconds": time.as_secs_f64() * 1000.0,
        });
        for (part, value) in results.drawing {
            reply[part] = value;
        }
        reply
    }
}

fn on_error(error: &Error, language: Language) -> Value {
    match error {
        Error::Limit(limit) | Error::Input { error: InputError::Limit(limit), .. } => {
            let mut remark = remark(language.limit(limit), None);
            remark["isLimit"] = true.into();
            remark
        }
        Error::Input { error: InputError::Invalid { kind, .. }, at, is_doubt } => {
            let fault = kind.get::<Fault>();
            let text = fault.map_or_else(|| language.error(kind), |fault| language.fault(fault));
            let text = if *is_doubt { text + language.on_a_doubt() } else { text };
            let mut remark = remark(text, at.as_deref());
            remark["isLimit"] =
                matches!(fault, Some(Fault::LongField { .. } | Fault::LongAnswer { .. })).into();
            if kind.get().is_some_and(is_about_items) {
                remark["field"] = "items".into();
            }
            remark
        }
        other => remark(other.to_string(), None),
    }
}

fn is_about_items(kind: &ErrorKind) -> bool {
    use ErrorKind::{BackwardsRange, LongAmount};
    matches!(kind, BackwardsRange { .. } | LongAmount { .. })
}

fn remark(text: String, at: Option<&Location>) -> Value {
    // An input has its field's name, except for a word, items or a sum, which the request names itself.
    let field = at.map(|at| at.name.trim_start_matches("the "));
    let (line, column) = at.and_then(|at| at.place).unzip();
    json!({
        "text": text,
        "isLimit": false,
        "field": field,
        "line": line,
        "column": column,
    })
}
