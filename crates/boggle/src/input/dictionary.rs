//! Reads a word list.

use std::str::FromStr;

use itertools::Itertools;
use puzzle_input::{InputError, Warning, lines};

use crate::dictionary::is_plain;
use crate::{Accents, Dictionary, ErrorKind, WarningKind};

impl Dictionary {
    /// Reads one word a line. Lines with several, which no board can spell, are left out with a
    /// warning.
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
        // A line with several words is called crowded.
        let mut first_crowded = None;
        let mut crowded = 0;
        let words = lines(text).filter_map(|line| {
            if is_plain(line.text()) {
                return Some(line.text());
            }
            match line.fields().at_most_one() {
                Ok(word) => word.map(|word| word.text()),
                Err(_) => {
                    first_crowded.get_or_insert(line);
                    crowded += 1;
                    None
                }
            }
        });
        let dictionary = Self::new(words, accents)?;
        match first_crowded {
            None if dictionary.word_count() == 0 => Err(InputError::of(ErrorKind::NoWords)),
            None => Ok((dictionary, Vec::new())),
            Some(line) if crowded > dictionary.word_count() => {
                Err(line.error_of(ErrorKind::SeveralWords { found: line.excerpt() }))
            }
            Some(line) => {
                let warning = line.warning_of(WarningKind::LinesLeftOut { more: crowded - 1 });
                Ok((dictionary, vec![warning]))
            }
        }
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
