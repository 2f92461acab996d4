//! A word to look for.

use std::fmt;
use std::str::FromStr;

use backtracking_core::LimitError;
use puzzle_input::InputError;

use crate::letters::folding::{Folding, has_capital_ss};
use crate::{Accents, ErrorKind};

/// The most letters in one word.
pub const MAX_WORD_LETTERS: usize = 10_000;

/// A word of at least one letter.
#[derive(Debug, Clone, Eq)]
pub struct Word {
    /// The letters, *folded* into the form in which they are compared.
    pub(crate) letters: Vec<char>,
    pub(crate) folding: Folding,
    /// Whether it was written in capitals with an SS, like STRAUSS. That is how German capitals
    /// write ß, so a ß tile can help to spell it.
    pub(crate) has_capital_ss: bool,
}

impl Word {
    /// The word in `text`, without the white space around it.
    ///
    /// # Errors
    /// [`ErrorKind::EmptyWord`], and past [`MAX_WORD_LETTERS`].
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// use boggle::{Accents, Word};
    ///
    /// assert_eq!(Word::new("Café", Accents::Kept)?.to_string(), "café");
    /// assert_eq!(Word::new("Café", Accents::Folded)?.to_string(), "cafe");
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn new(text: &str, accents: Accents) -> Result<Self, InputError> {
        Self::folded(text, Folding::new(&accents.into()))
    }

    /// Whether it was read by the Turkic rule, under which the capital of i is İ.
    pub fn is_turkic(&self) -> bool {
        self.folding.turkic
    }

    pub(crate) fn folded(text: &str, folding: Folding) -> Result<Self, InputError> {
        let letters: Vec<char> = folding.fold(text.trim()).chars().collect();
        LimitError::check_size(letters.len(), MAX_WORD_LETTERS, "letters in a word")?;
        if letters.is_empty() {
            return Err(InputError::of(ErrorKind::EmptyWord));
        }
        Ok(Self { letters, folding, has_capital_ss: has_capital_ss(text) })
    }
}

/// Letter case does not matter.
impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.letters == other.letters && self.folding == other.folding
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
