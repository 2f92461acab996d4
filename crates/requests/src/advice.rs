//! Words a note or an error, with the option or the control that helps.

use backtracking_core::{Detail, LimitError};
use puzzle_input::table;

use crate::{board_cover, boggle, clock_sync, picnic, selection};

/// Where advice is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Front {
    /// Beside the command, with its options.
    Command,
    /// In the playground, with its controls.
    Page,
}

/// What to add to a message for the command, and for the page. Either may be empty.
pub(crate) type Advice = [&'static str; 2];

impl Front {
    /// A note or an error in English, with any advice.
    pub fn word(self, kind: &Detail) -> String {
        let advisers = [
            on_any_text,
            selection::advice,
            boggle::advice,
            picnic::advice,
            board_cover::advice,
            clock_sync::advice,
        ];
        match (self, advisers.iter().find_map(|advise| advise(kind))) {
            (Self::Command, _)
                if let Some(own) =
                    picnic::option_for(kind).or_else(|| selection::reworded(kind)) =>
            {
                own
            }
            (_, Some(advice)) if !advice[self as usize].is_empty() => {
                format!("{kind}; {}", advice[self as usize])
            }
            _ => kind.to_string(),
        }
    }

    /// What follows an error that taking the input as written would settle.
    pub fn on_a_doubt(self, kind: &Detail) -> &'static str {
        if self == Self::Page {
            "; to have it taken literally, tick “Take as written”"
        } else if let Some(puzzle_input::ErrorKind::EitherWay { .. }) = kind.get() {
            "; --as-written gives the first"
        } else if let Some(board_cover::ErrorKind::AreaOfOneEach) = kind.get() {
            "; --as-written allows any number"
        } else if let Some(::boggle::WarningKind::StemsOnly) = kind.get() {
            "; --as-written reads the stems alone"
        } else {
            "; --as-written takes the input literally"
        }
    }
}

fn on_any_text(kind: &Detail) -> Option<Advice> {
    use puzzle_input::ErrorKind::{EitherWay, NotInEncoding, NotText};
    Some(match (kind.get(), kind.get(), kind.get()) {
        (Some(NotText), ..) => [
            "or, except for a history, name its encoding, as in --encoding euc-kr or --encoding windows-1252",
            "",
        ],
        (Some(NotInEncoding { .. }), ..) => ["check --encoding, or save the file as UTF-8", ""],
        (Some(EitherWay { .. }), ..) => {
            ["--thousands gives the second", "write it in one of those ways"]
        }
        (_, Some(table::ErrorKind::TwoColumns { .. }), _) => {
            ["choose the one that you mean by its number", ""]
        }
        (.., Some(LimitError::Time)) => [
            "--timeout sets it",
            "try a smaller input, or the command line, which has no such limit",
        ],
        (.., Some(LimitError::Memory)) => {
            ["--max-memory sets it", "try a smaller input, or the command line, which may use more"]
        }
        _ => return None,
    })
}
