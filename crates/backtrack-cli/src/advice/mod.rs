//! Words a note or an error for this command, with the option that helps.

mod judge_input;
mod readers;

use backtracking_core::LimitError;
pub(crate) use judge_input::{has_cases, judge_pointer, resembles_items};
use puzzle_input::InputError;
use requests::picnic::Obstacle;
use requests::{ErrorKind, Location, Note};

pub(crate) fn note(note: &Note) -> String {
    let advice = match note {
        Note::NeedsFlipping => "; without --no-flip there is one",
        Note::AreaOfOneEach => "; add --once to use each exactly once",
        Note::NoUniformDraw => "; `rounds -n 1` gives a random pairing that promises no uniformity",
        Note::NoPairing(Obstacle::OddPeople { .. }) => {
            "; solve, sample and rounds take --odd trio or --odd bye"
        }
        _ => "",
    };
    framed(&format!("{note}{advice}"), note.location())
}

pub(crate) fn limit(limit: &LimitError) -> String {
    match limit {
        LimitError::Time => format!("{limit}; --timeout sets it"),
        LimitError::Memory => format!("{limit}; --max-memory sets it"),
        _ => limit.to_string(),
    }
}

pub(crate) fn input_error(error: &InputError, at: Option<&Location>, is_doubt: bool) -> String {
    let InputError::Invalid { kind, .. } = error else { return error.to_string() };
    let message = error.kind().map_or_else(|| kind.to_string(), request_error);
    let literally = is_doubt.then(|| format!("--as-written {}", readers::as_written(kind)));
    let parts: Vec<String> =
        [Some(message), readers::advice(kind), literally].into_iter().flatten().collect();
    framed(&parts.join("; "), at)
}

fn request_error(kind: &ErrorKind) -> String {
    match kind {
        ErrorKind::PastTheEnd { .. } => format!("--after is {kind}"),
        ErrorKind::LongAmount { .. } => format!("--sum: {kind}"),
        ErrorKind::NotAResult { .. } => format!("--of {kind}"),
        ErrorKind::TooManyReadings { separated: false } => {
            format!("--of: {kind}; set them apart with spaces")
        }
        ErrorKind::TooManyReadings { separated: true } => {
            format!("--of: {kind}; choose a --sep that no item holds")
        }
        _ => kind.to_string(),
    }
}

fn framed(message: &str, at: Option<&Location>) -> String {
    at.map_or_else(|| message.to_owned(), |at| at.frame(message))
}
