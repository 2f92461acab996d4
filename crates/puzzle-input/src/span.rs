//! Pieces of a text that remember where they came from.

use std::ops::Range;
use std::str::FromStr;

use backtracking_core::{Detail, Wording};
use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use crate::{ErrorKind, InputError, Place, Warning};

/// A part of one line.
#[derive(Debug, Clone, Copy)]
pub struct Span<'a> {
    whole_line: &'a str,
    /// The number of the line, from 1.
    line: usize,
    /// Where the part starts and ends in the line, in bytes.
    start: usize,
    end: usize,
}

/// Every line of `text`, trimmed. A line may end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Span<'_>> + Clone {
    let mut rest = text;
    let lines = std::iter::from_fn(move || {
        let end =
            rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(rest.len());
        let (line, ending) = (!rest.is_empty()).then(|| rest.split_at(end))?;
        // Pass over the line ending: two bytes for CRLF, one for LF or CR, and none at the end.
        rest = ending.strip_prefix("\r\n").or(ending.get(1..)).unwrap_or("");
        Some(line)
    });
    lines
        .zip(1..)
        .map(|(whole_line, line)| Span { whole_line, line, start: 0, end: whole_line.len() }.trim())
}

/// The start of the first line of `text`, to quote in a message.
pub fn excerpt(text: &str) -> String {
    lines(text).next().map_or_else(String::new, Span::excerpt)
}

/// White space, and the invisible characters that come along with text from web pages.
#[inline]
pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{200e}' | '\u{200f}')
}

/// What separates the cells of a spreadsheet.
pub(crate) fn is_delimiter(character: char) -> bool {
    matches!(character, ',' | ';' | '\t')
}

/// What may stand between two cells, and is never one.
#[inline]
pub(crate) fn is_gap(character: char) -> bool {
    is_space(character) || is_delimiter(character) || character == '"'
}

impl<'a> Span<'a> {
    /// The text.
    #[inline]
    pub fn text(self) -> &'a str {
        &self.whole_line[self.start..self.end]
    }

    /// Whether there is no text.
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// Whether there is no data: only separators, as in an empty row of a spreadsheet, or the line
    /// `sep=;` that names them to Excel.
    pub fn is_blank(self) -> bool {
        let text = self.text();
        text.strip_prefix("sep=").filter(|_| self.line == 1).unwrap_or(text).chars().all(is_gap)
    }

    /// The line that this is part of, untrimmed.
    pub fn whole_line(self) -> Self {
        Self { start: 0, end: self.whole_line.len(), ..self }
    }

    /// Where it starts.
    pub fn place(self) -> Place {
        Place { line: self.line, column: self.whole_line[..self.start].chars().count() + 1 }
    }

    /// The number of its line, from 1.
    pub(crate) fn line_number(self) -> usize {
        self.line
    }

    /// Its byte offset in the whole line.
    pub(crate) fn offset(self) -> usize {
        self.start
    }

    /// The part at these byte offsets of [`text`](Self::text).
    ///
    /// # Panics
    /// Reading the part panics if the offsets are past the line or inside a character.
    #[inline]
    pub fn slice(self, bytes: Range<usize>) -> Self {
        Self { start: self.start + bytes.start, end: self.start + bytes.end, ..self }
    }

    /// Without its first `bytes`.
    pub(crate) fn skip(self, bytes: usize) -> Self {
        Self { start: self.start + bytes, ..self }
    }

    /// The part before the first character that `is_wanted`, and the rest, which is empty if none is.
    pub(crate) fn split_before(self, is_wanted: impl Fn(char) -> bool) -> (Self, Self) {
        let length = self.text().find(is_wanted).unwrap_or(self.text().len());
        (self.slice(0..length), self.skip(length))
    }

    /// Without white space at either end.
    #[inline]
    pub fn trim(self) -> Self {
        self.trim_by(is_space)
    }

    /// Without the spaces, quotes and empty cells that a spreadsheet puts around a lone cell.
    pub fn bare(self) -> Self {
        self.trim_by(is_gap)
    }

    #[inline]
    pub(crate) fn trim_by(self, is_trimmed: impl Fn(char) -> bool) -> Self {
        let end = self.text().trim_end_matches(&is_trimmed).len();
        let start = end - self.text()[..end].trim_start_matches(&is_trimmed).len();
        self.slice(start..end)
    }

    /// The parts between separators, empty ones included.
    pub fn split(
        self,
        is_separator: impl Fn(char) -> bool + Clone,
    ) -> impl Iterator<Item = Self> + Clone {
        // Each part points into the text, so the difference of the addresses is the part's offset.
        let first_byte = self.text().as_ptr().addr();
        self.text().split(is_separator).map(move |part| {
            let start = part.as_ptr().addr() - first_byte;
            self.slice(start..start + part.len())
        })
    }

    /// The parts between white space.
    pub fn words(self) -> impl Iterator<Item = Self> + Clone {
        self.split(is_space).filter(|word| !word.is_empty())
    }

    /// The parts between white space, commas, semicolons and double quotes.
    pub fn fields(self) -> impl Iterator<Item = Self> + Clone {
        self.split(is_gap).filter(|field| !field.is_empty())
    }

    /// Each character as people count them: a letter with its accents, a syllable, a flag, or a
    /// joined emoji.
    pub fn characters(self) -> impl Iterator<Item = Self> {
        let text = self.text();
        let mut start = 0;
        std::iter::from_fn(move || {
            let length = match text.as_bytes()[start..] {
                // Within a line, two ASCII characters never join. Most grids hold nothing else.
                [first, second, ..] if first.is_ascii() && second.is_ascii() => 1,
                _ => text[start..].graphemes(true).next()?.len(),
            };
            start += length;
            Some(self.slice(start - length..start))
        })
    }

    /// Whether this line can only be a title or a header, in a file whose data has no words: it
    /// starts with a word, and is not a label in front of numbers.
    pub fn is_title(self) -> bool {
        let letters = self.text().chars().filter(|letter| letter.is_alphabetic());
        let numbers = self.fields().filter(|field| field.whole_number().is_some()).count();
        // A title has two different letters, since `xxx` may be a row. It may have one number, as
        // in `Puzzle 3`, but none if it has a colon, as in `Clocks: 3`.
        // Nor has it a number in a cell of its own, as the damaged row `NaN,1` has.
        let has_number_cell = self.text().split(is_delimiter).any(|it| it.parse::<u32>().is_ok());
        self.fields().next().is_some_and(|word| word.text().starts_with(char::is_alphabetic))
            && !has_number_cell
            && !letters.flat_map(char::to_lowercase).all_equal()
            && numbers <= usize::from(!self.text().contains(':'))
    }

    /// The whole number that this is, also where a spreadsheet wrote it as `3.0` or `3e0`.
    pub fn whole_number(self) -> Option<u32> {
        let number = self.text().parse::<f64>().ok()?;
        // The cast drops a fraction and clamps to the range, so only a whole `u32` survives it.
        (f64::from(number as u32) == number).then_some(number as u32)
    }

    /// The first empty cell of a spreadsheet's row that has filled ones on both sides.
    pub fn inner_empty_cell(self) -> Option<Self> {
        let mut cells =
            self.split(|symbol| matches!(symbol, ',' | ';')).skip_while(|cell| cell.is_blank());
        // `any` goes on from where `find` stopped, so it looks only to the right of that cell.
        cells.find(|cell| cell.is_blank()).filter(|_| cells.any(|cell| !cell.is_blank()))
    }

    /// Reads a number. `what` names it in the error, as in "a number of rows".
    ///
    /// # Errors
    /// [`ErrorKind::Expected`], if the text is not an `N`.
    pub fn number<N: FromStr>(self, what: &str) -> Result<N, InputError> {
        self.text().parse().map_err(|_| self.expected(what))
    }

    /// The start of the text, with control characters spelled out, to quote in a message.
    pub fn excerpt(self) -> String {
        const SHOWN: usize = 40;
        let visible = |character: char| match character.is_control() {
            true => character.escape_default().to_string(),
            false => character.to_string(),
        };
        let shown: String = self.text().chars().take(SHOWN).map(visible).collect();
        if self.text().chars().nth(SHOWN).is_some() { shown + "..." } else { shown }
    }

    /// The error "expected `what`, found" this text.
    pub fn expected(self, what: &str) -> InputError {
        self.error_of(ErrorKind::Expected { what: what.to_owned(), found: self.excerpt() })
    }

    /// An error at this place.
    pub fn error_of(self, kind: impl Wording) -> InputError {
        InputError::at(Some(self.place()), kind)
    }

    /// A doubt at this place, for [`settle`](crate::settle).
    pub fn warning_of(self, kind: impl Wording) -> Warning {
        let (message, place) = (kind.to_string(), self.place());
        Warning { message, kind: Detail::new(kind), place, is_note: false }
    }

    /// A note at this place, which only tells how the input was read.
    pub fn note_of(self, kind: impl Wording) -> Warning {
        Warning { is_note: true, ..self.warning_of(kind) }
    }
}
