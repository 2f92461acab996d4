//! The page's languages.

use backtracking_core::{Detail, LimitError};
use puzzle_input::InputError;
use requests::{English, Error, Front, Note, Words};
use serde::Deserialize;

use crate::Fault;
use crate::korean::Korean;
use crate::reply::{Cause, Remark};

/// A language of the page. Its sentences have no place in them, and advise on the page's controls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

impl Language {
    pub(crate) fn words(self) -> &'static dyn Words {
        match self {
            Self::English => &English,
            Self::Korean => &Korean,
        }
    }

    pub(crate) fn note(self, note: &Note) -> Remark {
        Remark::new(self.with_advice(&note.kind), Cause::Note, note.at.as_ref())
    }

    pub(crate) fn error(self, error: &Error) -> Remark {
        let limit = |limit: &LimitError| {
            let cause = if *limit == LimitError::Time { Cause::Time } else { Cause::Size };
            Remark::new(self.with_advice(&Detail::new(limit.clone())), cause, None)
        };
        match error {
            Error::Limit(reached) | Error::Input { error: InputError::Limit(reached), .. } => {
                limit(reached)
            }
            Error::Input { error: InputError::Invalid { kind, .. }, at, is_doubt } => {
                let literally = match self {
                    _ if !is_doubt => "",
                    Self::English => Front::Page.on_a_doubt(kind),
                    Self::Korean => " 적은 그대로가 맞다면 ‘적힌 그대로 읽기’를 켜세요.",
                };
                let cause = match kind.get() {
                    Some(Fault::LongField { .. } | Fault::LongAnswer { .. }) => Cause::Size,
                    _ if *is_doubt => Cause::Doubt,
                    _ => Cause::Fault,
                };
                Remark::new(self.with_advice(kind) + literally, cause, at.as_deref())
            }
            other => Remark::new(other.to_string(), Cause::Fault, None),
        }
    }

    fn with_advice(self, kind: &Detail) -> String {
        self.words().translate(kind).unwrap_or_else(|| Front::Page.word(kind))
    }
}
