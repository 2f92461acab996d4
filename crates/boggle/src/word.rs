//! A word to look for, and the form in which letters are compared.
//!
//! To *fold* a text is to bring it into that form: lower case, and one Unicode spelling of each letter.

use std::fmt;
use std::str::FromStr;

use backtracking_core::LimitError;
use puzzle_input::{InputError, fold};
use unicode_normalization::UnicodeNormalization;

use crate::ErrorKind;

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
    /// The word in `text`, without the white space around it.
    ///
    /// # Errors
    /// [`ErrorKind::EmptyWord`], and past [`MAX_WORD_LETTERS`].
    ///
    /// # Examples
    /// ```
    /// use boggle::{Accents, Word};
    ///
    /// assert_eq!(Word::new("Café", Accents::Kept)?.to_string(), "café");
    /// assert_eq!(Word::new("Café", Accents::Folded)?.to_string(), "cafe");
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn new(text: &str, accents: Accents) -> Result<Self, InputError> {
        let letters: Vec<char> = accents.apply(fold(text.trim())).chars().collect();
        LimitError::check_size(letters.len(), MAX_WORD_LETTERS, "letters in a word")?;
        if letters.is_empty() {
            return Err(InputError::of(ErrorKind::EmptyWord));
        }
        Ok(Self { letters, accents })
    }
}

/// [`Word::new`] with accents kept.
impl FromStr for Word {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::new(text, Accents::Kept)
    }
}

/// The letters in the form in which they are compared.
impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&String::from_iter(&self.letters))
    }
}
