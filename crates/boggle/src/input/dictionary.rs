//! Reads a word list.

use std::str::FromStr;

use backtracking_core::Limits;
use puzzle_input::{InputError, Span, Warning, lines, settle};

use super::word::turkic_warning;
use super::word_list::{Entry, Layout, is_header};
use crate::{Accents, Dictionary, ErrorKind, ReadOptions, WarningKind};

impl Dictionary {
    /// Reads one word a line: alone, or with a frequency or a definition. Lines with several words,
    /// which no board can spell, are left out with a note. So are the names in an English list.
    ///
    /// # Errors
    /// If there are no words, most lines have several, the list is Hunspell's, or it has İ or ı; and as [`new`](Self::new).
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
        Self::read(text, &accents.into(), &Limits::none())
    }

    /// Like [`parse`](Self::parse), with all the options, and within `limits`. The dictionary holds
    /// its part of their memory budget until it is dropped.
    ///
    /// # Errors
    /// As [`parse`](Self::parse), and if a limit is reached.
    ///
    /// # Examples
    /// ```
    /// use boggle::{Dictionary, LimitError, Limits, ReadOptions};
    ///
    /// let tight = Limits::default().with_memory(50);
    /// let error = Dictionary::read("cat\nact", &ReadOptions::default(), &tight).unwrap_err();
    /// assert_eq!(error, LimitError::Memory.into());
    /// ```
    pub fn read(
        text: &str,
        options: &ReadOptions,
        limits: &Limits,
    ) -> Result<(Self, Vec<Warning>), InputError> {
        let layout = Layout::of(text);
        let mut warnings = Vec::new();
        let mut filled = lines(text).skip_while(|line| line.is_blank()).peekable();
        if let Some(header) = filled.next_if(|&line| layout == Layout::Annotated && is_header(line))
        {
            warnings.push(header.note_of(WarningKind::Header));
        }
        warnings.extend(filled.peek().and_then(|&line| layout.remark(line)));

        let may_be_turkic = !text.is_ascii();
        let mut turkic = None;
        let mut first_crowded = None;
        let mut crowded = 0;
        let mut listing = None;
        // English writes its words in lower case, so what has a capital is a name.
        let all_words = filled.clone().filter_map(|line| layout.entry(line).word());
        let has_names =
            !options.as_written && text.contains(char::is_uppercase) && is_english(all_words);
        let mut first_name = None;
        let words = filled.filter_map(|line| match layout.entry(line) {
            Entry::Word(word) if has_names && word.text().contains(char::is_uppercase) => {
                first_name.get_or_insert(word);
                None
            }
            Entry::Word(word) => {
                if may_be_turkic && turkic.is_none() {
                    turkic = turkic_warning(word, options);
                }
                Some(word.text())
            }
            Entry::Nothing => None,
            Entry::Crowded => {
                first_crowded.get_or_insert(line);
                // `cat,act` is no phrase, and its words must not go missing.
                if listing.is_none()
                    && line.text().contains([',', ';'])
                    && line.words().nth(1).is_none()
                {
                    listing = Some(line.warning_of(WarningKind::SeveralWords));
                }
                crowded += 1;
                None
            }
        });
        let dictionary = Self::build(words, options, limits)?;

        warnings.extend(turkic);
        warnings.extend(first_name.map(|name| name.note_of(WarningKind::NamesLeftOut)));
        match first_crowded {
            None if dictionary.word_count() == 0 => return Err(InputError::of(ErrorKind::NoWords)),
            None => {}
            Some(line) if crowded > dictionary.word_count() => {
                return Err(line.error_of(ErrorKind::SeveralWords { found: line.excerpt() }));
            }
            Some(line) => {
                warnings.push(line.note_of(WarningKind::LinesLeftOut { more: crowded - 1 }));
                warnings.extend(listing);
            }
        }
        Ok((dictionary, settle(warnings, options.as_written)?))
    }
}

/// Whether a list has, in lower case, some of the words that only English has.
fn is_english<'a>(words: impl Iterator<Item = Span<'a>>) -> bool {
    words.filter(|word| ["the", "and", "with", "which"].contains(&word.text())).nth(1).is_some()
}

/// [`Dictionary::parse`] with accents kept, and without its notes.
impl FromStr for Dictionary {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (dictionary, _warnings) = Self::parse(text, Accents::Kept)?;
        Ok(dictionary)
    }
}
