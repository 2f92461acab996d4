//! Finds the word on each line of a word list.
//!
//! A list is in one [`Layout`], which its first lines decide. `hot dog` is two words in any of
//! them, but `cat 886` is the word `cat` only in a list where most lines look like that.

use itertools::Itertools;
use puzzle_input::{Span, lines};

use crate::dictionary::is_plain;

/// What the lines of a list hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// A word alone.
    Bare,
    /// Hunspell's `word/FLAGS`, below a line with their number.
    Hunspell,
    /// A word with its frequency, its rank or its definition.
    Annotated,
}

/// What one line gives.
pub(super) enum Entry<'a> {
    Word(&'a str),
    /// An empty line, or Hunspell's count or comment.
    Nothing,
    /// Several words, with no sign of which is meant.
    Crowded,
}

impl Layout {
    pub(super) fn of(text: &str) -> Self {
        const LINES_THAT_DECIDE: usize = 1000;
        let sample = lines(text).filter(|line| !line.is_blank()).take(LINES_THAT_DECIDE);
        let sample = sample.collect_vec();
        let has_flags =
            |line: &Span<'_>| line.words().next().is_some_and(|word| word.text().contains('/'));
        let flagged = sample.iter().filter(|line| has_flags(line)).count();
        let annotated = sample.iter().filter(|&&line| headword(line).is_some()).count();
        let starts_with_count = sample.first().is_some_and(|line| line.whole_number().is_some());

        // An odd `km/h` in a bare list is no stem, so without the count it takes many of them.
        let enough_flagged = if starts_with_count { 1 } else { sample.len() / 4 + 2 };
        if flagged >= enough_flagged {
            Self::Hunspell
        } else if 2 * annotated >= sample.len().max(1) {
            Self::Annotated
        } else {
            Self::Bare
        }
    }

    #[inline]
    pub(super) fn entry(self, line: Span<'_>) -> Entry<'_> {
        // Most lines of most lists need no closer look.
        if is_plain(line.text()) {
            return Entry::Word(line.text());
        }
        match self {
            Self::Bare => lone_word(line),
            Self::Hunspell => stem(line),
            Self::Annotated => headword(line).map_or_else(|| lone_word(line), Entry::Word),
        }
    }
}

fn lone_word(line: Span<'_>) -> Entry<'_> {
    match line.fields().at_most_one() {
        Ok(Some(word)) => Entry::Word(word.text()),
        Ok(None) => Entry::Nothing,
        Err(_) => Entry::Crowded,
    }
}

/// Hunspell's stem ends at the flags, at a tab, or at a field such as `po:noun`.
fn stem(line: Span<'_>) -> Entry<'_> {
    let is_comment = line.whole_line().text().starts_with(['\t', '#']);
    if is_comment || is_number(line) {
        return Entry::Nothing;
    }
    let before_flags = line.split(|symbol| symbol == '/' || symbol == '\t').next().unwrap_or(line);
    let is_field =
        |word: &Span<'_>| word.text().find(':') == Some(2) || word.text().starts_with('#');
    match before_flags.words().take_while(|word| !is_field(word)).at_most_one() {
        Ok(Some(word)) => Entry::Word(word.text()),
        Ok(None) => Entry::Nothing,
        Err(_) => Entry::Crowded,
    }
}

/// The word of a line that clearly holds one word and something about it.
fn headword(line: Span<'_>) -> Option<&str> {
    // Numbers before the word are its rank or its frequency.
    let word = line.fields().find(|&field| !is_number(field))?.text();
    let start = word.as_ptr().addr() - line.text().as_ptr().addr();
    let rest = line.slice(start + word.len()..line.text().len());
    let is_word = |field: Span<'_>| field.text().chars().all(char::is_alphabetic);
    let gap = rest.text().trim_start_matches(['"', ' ']);

    let is_annotated = match rest.fields().next() {
        None => line.fields().next().is_some_and(is_number),
        // `cat 886`, `cat: an animal` or `cat - an animal`.
        Some(next) if is_number(next) || word.ends_with(':') => true,
        Some(next) if next.text().starts_with(['-', '–', '—', ':', '=', '(', '[']) => true,
        // The next cell of a table, unless the row is just more words: `cat,dog,fish`.
        Some(_) if gap.starts_with(['\t', ',', ';']) => {
            let is_prose = |cell: Span<'_>| cell.words().nth(1).is_some();
            let cells = || rest.split(|symbol| matches!(symbol, '\t' | ',' | ';'));
            let is_second_of_two = gap.starts_with('\t') && rest.fields().nth(1).is_none();
            is_second_of_two || cells().any(is_prose) || !rest.fields().all(is_word)
        }
        // A game's list has the word in capitals, and then a definition that is not.
        Some(_) => {
            let is_capitals = word.chars().count() > 1 && word.chars().all(char::is_uppercase);
            is_capitals && rest.text().contains(char::is_lowercase)
        }
    };
    is_annotated.then(|| word.trim_end_matches(':'))
}

/// Whether this is a count, a rank such as `12.`, or a share such as `0.5%` or `1e-6`.
fn is_number(field: Span<'_>) -> bool {
    let text = field.text().trim_end_matches(['.', ')', '%']);
    text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
        && text.parse::<f64>().is_ok()
}
