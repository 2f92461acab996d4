//! Reads a word, and gives the warning that words, boards and word lists share.

use puzzle_input::{InputError, Span, Warning, lines};

use crate::letters::folding::{Folding, find_turkic_letter};
use crate::{ReadOptions, WarningKind, Word};

impl Word {
    /// Like [`new`](Self::new), with all the options, and with a warning about İ or ı.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// use boggle::{ReadOptions, Word};
    ///
    /// let mut options = ReadOptions::default();
    /// options.turkic = true;
    /// let (word, _warnings) = Word::read("IŞIK", &options)?;
    /// assert_eq!(word.to_string(), "ışık");
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        let word = Self::folded(text, Folding::new(options))?;
        let warning = lines(text).find_map(|line| turkic_warning(line, options));
        Ok((word, Vec::from_iter(warning)))
    }
}

pub(super) fn turkic_warning(letters: Span<'_>, options: &ReadOptions) -> Option<Warning> {
    if options.turkic {
        return None;
    }
    let start = find_turkic_letter(letters.text())?;
    Some(letters.slice(start..start).warning_of(WarningKind::TurkicLetter))
}
