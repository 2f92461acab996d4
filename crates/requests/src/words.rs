//! The language of a recording, and English plurals.

use std::fmt::Display;

use backtracking_core::Detail;
use pictures::listings::Code;

/// Puts all that the player shows of a search into one language.
pub trait Words {
    /// A step's event or a problem's `Briefing`, unless it is to stay in English.
    fn translate(&self, _said: &Detail) -> Option<String> {
        None
    }

    /// The same, in whichever language there is.
    fn say(&self, said: &Detail) -> String {
        self.translate(said).unwrap_or_else(|| said.to_string())
    }

    /// The textbook's function, with its comments in this language.
    fn code(&self, code: Code) -> Code {
        code
    }
}

/// The words of the command.
#[derive(Debug, Clone, Copy)]
pub struct English;

impl Words for English {}

/// An amount with its noun, which takes an s in the plural.
pub fn counted(amount: impl Display, noun: &str) -> String {
    let amount = amount.to_string();
    format!("{amount} {noun}{}", if amount == "1" { "" } else { "s" })
}

pub(crate) fn times(count: usize) -> String {
    if count == 1 { "once".to_owned() } else { format!("{count} times") }
}
