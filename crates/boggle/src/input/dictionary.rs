//! Reads a word list.

use itertools::Itertools;
use puzzle_input::{InputError, Warning, lines};

use crate::dictionary::is_plain;
use crate::{Accents, Dictionary};

impl Dictionary {
    /// Reads one word a line. Lines with several, which no board can spell, are left out with a warning.
    pub fn parse(text: &str, accents: Accents) -> Result<(Self, Vec<Warning>), InputError> {
        let (mut first_crowded, mut crowded) = (None, 0);
        let words = lines(text).filter_map(|line| {
            if is_plain(line.text()) {
                return Some(line.text());
            }
            let word = line.fields().at_most_one().inspect_err(|_| {
                first_crowded.get_or_insert(line);
                crowded += 1;
            });
            Some(word.ok()??.text())
        });
        let dictionary = Self::new(words, accents)?;
        match first_crowded {
            Some(line) if crowded > dictionary.word_count() => {
                Err(line.expected("one word a line"))
            }
            None if dictionary.word_count() == 0 => {
                Err(InputError::new("the word list has no words"))
            }
            _ => {
                let message = format!(
                    "lines with more than one word are left out: this one and {} more",
                    crowded.max(1) - 1
                );
                Ok((
                    dictionary,
                    first_crowded.map(|line| line.warning(message)).into_iter().collect(),
                ))
            }
        }
    }
}
