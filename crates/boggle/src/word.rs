//! A word to look for, and the form in which letters are compared.

use backtracking_core::LimitError;
use puzzle_input::{InputError, fold};
use unicode_normalization::UnicodeNormalization;

/// The most letters in one word.
pub const MAX_WORD_LETTERS: usize = 10_000;

/// Whether é is a letter of its own. Letter case and Unicode form never matter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Accents {
    /// É and E are different letters.
    #[default]
    Kept,
    /// É matches E, in words and on the board.
    Folded,
}

impl Accents {
    /// Takes text that is already in lower case.
    pub(crate) fn apply(self, text: String) -> String {
        if self == Self::Kept || text.is_ascii() {
            return text;
        }
        // Only the accents of alphabets: in other scripts a combining mark is often the vowel.
        text.nfd().filter(|mark| !('\u{300}'..='\u{36f}').contains(mark)).nfc().collect()
    }
}

/// A word of at least one letter.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    pub(crate) letters: Vec<char>,
    pub(crate) accents: Accents,
}

impl Word {
    /// Fails on an empty word, and past [`MAX_WORD_LETTERS`].
    pub fn new(text: &str, accents: Accents) -> Result<Self, InputError> {
        let letters: Vec<char> = accents.apply(fold(text.trim())).chars().collect();
        LimitError::check_size(letters.len(), MAX_WORD_LETTERS, "letters in a word")?;
        if letters.is_empty() {
            return Err(InputError::new("the word is empty"));
        }
        Ok(Self { letters, accents })
    }
}
