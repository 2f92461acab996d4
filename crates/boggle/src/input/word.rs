//! Reads a word, and gives the warning that words, boards and word lists share.
//!
//! Here and in the other readers, a `Span` is a part of one line that knows its place in the text.
//! So an error or a warning that is made from it can point there.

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

/// A warning at the first İ or ı of `letters`, unless the Turkic rule is on.
pub(super) fn turkic_warning(letters: Span<'_>, options: &ReadOptions) -> Option<Warning> {
    if options.turkic {
        return None;
    }
    let start = find_turkic_letter(letters.text())?;
    Some(letters.slice(start..start).warning_of(WarningKind::TurkicLetter))
}
