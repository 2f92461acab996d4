//! Reads a word list.

use std::str::FromStr;

use backtracking_core::Limits;
use puzzle_input::{InputError, Span, Warning, lines, settle};

use super::word::turkic_warning;
use super::word_list::{Layout, is_header};
use crate::letters::english::is_english;
use crate::letters::folding::find_turkic_letter;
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
    /// # use word_grid as boggle;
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
    /// # use word_grid as boggle;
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

        let words = filled.clone().filter_map(|line| layout.word(line).ok()?);
        // English writes its words in lower case, so what has a capital is a name.
        let has_names = !options.as_written
            && text.contains(char::is_uppercase)
            && is_english(words.clone().map(Span::text));
        let is_name = |word: &Span<'_>| has_names && word.text().contains(char::is_uppercase);
        let (mut crowded, mut listed) = (0, 0);
        let entries = filled.clone().map(|line| layout.word(line));
        let entries = entries.inspect(|entry| crowded += usize::from(entry.is_err()));
        let kept = entries.filter_map(|entry| entry.ok()?).filter(|word| !is_name(word));
        let dictionary =
            Self::build(kept.inspect(|_| listed += 1).map(Span::text), options, limits)?;

        // Look for a place only where there is something to say, since a list may be long.
        if find_turkic_letter(text).is_some() {
            let mut kept = words.clone().filter(|word| !is_name(word));
            warnings.extend(kept.find_map(|word| turkic_warning(word, options)));
        }
        let first_name = words.take_while(|_| has_names).find(is_name);
        warnings.extend(first_name.map(|name| name.note_of(WarningKind::NamesLeftOut)));
        let mut crowded_lines = filled.filter(|&line| layout.word(line).is_err()).take(crowded);
        if let Some(line) = crowded_lines.clone().next() {
            if crowded > listed {
                return Err(line.error_of(ErrorKind::SeveralWords { found: line.excerpt() }));
            }
            warnings.push(line.note_of(WarningKind::LinesLeftOut { more: crowded - 1 }));
            // `cat,act` is no phrase, and its words must not go missing.
            let listing =
                crowded_lines.find(|it| it.text().contains([',', ';']) && it.words().count() == 1);
            warnings.extend(listing.map(|line| line.warning_of(WarningKind::SeveralWords)));
        } else if dictionary.word_count() == 0 {
            return Err(InputError::of(ErrorKind::NoWords));
        }
        Ok((dictionary, settle(warnings, options.as_written)?))
    }
}

/// [`Dictionary::parse`] with accents kept, and without its notes.
impl FromStr for Dictionary {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Self::parse(text, Accents::Kept)?.0)
    }
}
