//! Reads a word list.

use std::str::FromStr;

use puzzle_input::{InputError, Warning, lines};

use super::word_list::{Entry, Layout};
use crate::{Accents, Dictionary, ErrorKind, WarningKind};

impl Dictionary {
    /// Reads one word a line: alone, as Hunspell's `word/FLAGS`, or with a frequency or a definition.
    /// Lines with several words, which no board can spell, are left out with a warning.
    ///
    /// # Errors
    /// If there are no words, or most lines have several; and as [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// use boggle::{Accents, Dictionary};
    ///
    /// let (_, warnings) = Dictionary::parse("cat\nhot dog\nact", Accents::Kept)?;
    /// assert_eq!(warnings[0].place.line, 2);
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn parse(text: &str, accents: Accents) -> Result<(Self, Vec<Warning>), InputError> {
        let layout = Layout::of(text);
        let mut first_crowded = None;
        let mut crowded = 0;
        let words = lines(text).filter_map(|line| match layout.entry(line) {
            Entry::Word(word) => Some(word),
            Entry::Nothing => None,
            Entry::Crowded => {
                first_crowded.get_or_insert(line);
                crowded += 1;
                None
            }
        });
        let dictionary = Self::new(words, accents)?;

        let mut warnings = Vec::new();
        if let Some(line) = lines(text).find(|line| !line.is_blank()) {
            match layout {
                Layout::Bare => {}
                Layout::Hunspell => warnings.push(line.note_of(WarningKind::StemsOnly)),
                Layout::Annotated => warnings.push(line.note_of(WarningKind::Annotated)),
            }
        }
        match first_crowded {
            None if dictionary.word_count() == 0 => return Err(InputError::of(ErrorKind::NoWords)),
            None => {}
            Some(line) if crowded > dictionary.word_count() => {
                return Err(line.error_of(ErrorKind::SeveralWords { found: line.excerpt() }));
            }
            Some(line) => {
                warnings.push(line.warning_of(WarningKind::LinesLeftOut { more: crowded - 1 }));
            }
        }
        Ok((dictionary, warnings))
    }
}

/// [`Dictionary::parse`] with accents kept, and without its warnings.
impl FromStr for Dictionary {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (dictionary, _warnings) = Self::parse(text, Accents::Kept)?;
        Ok(dictionary)
    }
}
