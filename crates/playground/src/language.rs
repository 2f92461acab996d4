//! The page's languages.

use backtracking_core::{Detail, LimitError};
use requests::{English, Note, Words};

use crate::{Fault, english, korean};

/// A language of the page. Its sentences have no place in them, and advise on the page's controls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    /// `en`.
    English,
    /// `ko`.
    Korean,
}

impl Language {
    /// Words a search's title, rules, steps and code.
    pub(crate) fn words(self) -> &'static dyn Words {
        match self {
            Self::English => &English,
            Self::Korean => &korean::Korean,
        }
    }

    /// Words the kind of a reader's error.
    pub(crate) fn error(self, kind: &Detail) -> String {
        match self {
            Self::English => english::error(kind),
            Self::Korean => korean::error(kind),
        }
    }

    /// Words a note or a warning.
    /// What follows an error that taking the input as written would settle.
    pub(crate) fn on_a_doubt(self) -> &'static str {
        match self {
            Self::English => "; to have it taken literally, tick “Take as written”",
            Self::Korean => " 적은 그대로가 맞다면 ‘적힌 그대로 읽기’를 켜세요.",
        }
    }

    pub(crate) fn note(self, note: &Note) -> String {
        match self {
            Self::English => english::note(note),
            Self::Korean => korean::note(note),
        }
    }

    /// Words a limit that was reached.
    pub(crate) fn limit(self, limit: &LimitError) -> String {
        match self {
            Self::English => english::limit(limit),
            Self::Korean => korean::limit(limit),
        }
    }

    /// Words a fault of the job itself.
    pub(crate) fn fault(self, fault: &Fault) -> String {
        match self {
            Self::English => fault.to_string(),
            Self::Korean => korean::fault(fault),
        }
    }
}
