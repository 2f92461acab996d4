//! Reads a word, and gives the doubt that words, boards and word lists share.
//!
//! Here and in the other readers, a `Span` is a part of one line that knows its place in the text.
//! So an error or a warning that is made from it can point there.

use puzzle_input::{InputError, Span, Warning, lines, settle};

use crate::letters::folding::{Folding, find_turkic_letter};
use crate::{ReadOptions, WarningKind, Word};

impl Word {
    /// Like [`new`](Self::new), with all the options, and with the doubts that a typed word can raise.
    ///
    /// # Errors
    /// As `new`; and for several words, or for İ or ı without the Turkic rule.
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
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
        let second = lines(text).flat_map(Span::fields).nth(1);
        let doubt = second.map(|second| second.warning_of(WarningKind::SeveralWords));
        let doubt = doubt.or_else(|| lines(text).find_map(|line| turkic_warning(line, options)));
        Ok((word, settle(Vec::from_iter(doubt), options.as_written)?))
    }
}

/// A doubt at the first İ or ı of `letters`, unless the Turkic rule is on.
pub(super) fn turkic_warning(letters: Span<'_>, options: &ReadOptions) -> Option<Warning> {
    if options.turkic {
        return None;
    }
    let start = find_turkic_letter(letters.text())?;
    Some(letters.slice(start..start).warning_of(WarningKind::TurkicLetter))
}
