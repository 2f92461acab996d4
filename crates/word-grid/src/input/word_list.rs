//! Finds the word on each line of a word list.
//!
//! A list is in one [`Layout`], which most of its lines decide. `cat 886` is the word `cat` only in
//! a list where most lines look like that. In a list of bare words, it is left out with a note.
//!
//! Hunspell is a spelling checker. Its lists hold *stems*, each with *flags* that name the endings
//! and prefixes it can take, as in `cat/S`.

use itertools::Itertools;
use puzzle_input::{Span, Warning, lines};

use crate::WarningKind;
use crate::letters::hangul;

/// What may stand between a word and its definition.
const DEFINITION_SIGNS: [char; 9] = ['-', '–', '—', ':', '=', '|', '(', '[', '/'];

/// What the lines of a list hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// A word alone.
    Bare,
    /// Hunspell's `word/FLAGS`, below a line with their number.
    Hunspell,
    /// A word with its frequency, its rank or its definition.
    Annotated,
    /// A word and its definition, with only a space between them.
    Glossary,
}

/// A line has several words, with no sign of which is meant.
pub(super) struct Crowded;

impl Layout {
    /// Guesses the layout of the list in `text`.
    pub(super) fn of(text: &str) -> Self {
        const LINES_THAT_DECIDE: usize = 1000;
        let filled = lines(text).filter(|line| !line.is_blank());
        let sample = filled.clone().take(LINES_THAT_DECIDE).collect_vec();
        let annotated = sample.iter().filter(|&&line| headword(line).is_some()).count();
        // The first thousands of stems may be names without flags, so all lines are asked.
        if text.contains('/') && is_hunspell(filled) {
            Self::Hunspell
        } else if 2 * annotated >= sample.len().max(1) {
            Self::Annotated
        } else if is_glossary(&sample) {
            Self::Glossary
        } else {
            Self::Bare
        }
    }

    /// What the reader of a list in this layout should know.
    pub(super) fn remark(self, first_line: Span<'_>) -> Option<Warning> {
        match self {
            Self::Bare => None,
            Self::Hunspell => Some(first_line.warning_of(WarningKind::StemsOnly)),
            Self::Annotated => Some(first_line.note_of(WarningKind::Annotated)),
            Self::Glossary => Some(first_line.note_of(WarningKind::FirstWordsOnly)),
        }
    }

    /// The word of a line. An empty line has none, nor have numbers alone or Hunspell's comment.
    #[inline]
    pub(super) fn word(self, line: Span<'_>) -> Result<Option<Span<'_>>, Crowded> {
        // Most lines of most lists need no closer look.
        if line.text().bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Ok(Some(line).filter(|line| !line.text().is_empty()));
        }
        let entry = match self {
            Self::Bare => Some(line),
            Self::Hunspell => stem(line),
            // Where the other lines show that the list is a table, a word alone in its cell will do.
            Self::Annotated => headword(line)
                .or_else(|| line.split(is_delimiter).find(|cell| !cell.fields().all(is_number))),
            Self::Glossary => line.fields().next(),
        };
        let words = entry.into_iter().flat_map(Span::fields);
        let words = words.take_while(|&word| self != Self::Hunspell || !is_hunspell_field(word));
        words.map(without_homograph_number).at_most_one().map_err(|_| Crowded)
    }
}

/// Korean dictionaries number the words that are spelled alike, as in 가격03.
fn without_homograph_number(word: Span<'_>) -> Span<'_> {
    let bare = word.text().trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    if bare.ends_with(hangul::is_syllable) { word.slice(0..bare.len()) } else { word }
}

fn is_hunspell<'a>(mut lines: impl Iterator<Item = Span<'a>> + Clone) -> bool {
    let has_flags =
        |line: &Span<'_>| line.fields().next().is_some_and(|word| word.text().contains('/'));
    // Below a first line with the count, one word with flags is evidence enough.
    if lines.clone().next().is_some_and(is_number) {
        return lines.any(|line| has_flags(&line));
    }
    // An odd `km/h` in a bare list is no stem, so without the count it takes many of them.
    let flagged = lines.clone().filter(has_flags).count();
    flagged >= 2 && 10 * flagged >= lines.count()
}

/// Hunspell's stem ends at the flags or at a tab.
fn stem(line: Span<'_>) -> Option<Span<'_>> {
    let is_comment = line.whole_line().text().starts_with(['\t', '#']);
    let stem = line.split(|symbol| symbol == '/' || symbol == '\t').next()?;
    // `km\/h` is a stem with a slash, which no tile can show.
    (!is_comment && !is_number(line) && !stem.text().ends_with('\\')).then_some(stem)
}

/// A field such as `po:noun` ends a stem too, and so does a comment.
fn is_hunspell_field(word: Span<'_>) -> bool {
    word.text().find(':') == Some(2) || word.text().starts_with('#')
}

/// The word of a line that clearly holds one word and something about it.
fn headword(line: Span<'_>) -> Option<Span<'_>> {
    // Numbers before the word are its rank or its frequency.
    let field = line.fields().find(|&field| !is_number(field))?;
    // `cat: an animal`, `cat=886` or `cat|886`.
    if let Some(end @ 1..) = field.text().find([':', '=', '|']) {
        return Some(field.slice(0..end));
    }
    // The field lies within the line, so the difference of their addresses is where it starts.
    let start = field.text().as_ptr().addr() - line.text().as_ptr().addr();
    let rest = line.slice(start + field.text().len()..line.text().len());
    let gap = rest.text().trim_start_matches(['"', ' ']);

    let is_ranked = line.fields().next().is_some_and(is_number);
    let is_annotated = match rest.fields().next() {
        None => is_ranked,
        // `cat 886`, or `cat - an animal`.
        Some(next) if is_number(next) || next.text().starts_with(DEFINITION_SIGNS) => true,
        // The next cell of a table, unless the row is just more words: `cat,dog,fish`.
        Some(_) if gap.starts_with(is_delimiter) => {
            let is_word = |field: Span<'_>| field.text().chars().all(char::is_alphabetic);
            let has_prose = rest.split(is_delimiter).any(|cell| cell.words().nth(1).is_some());
            let is_second_of_two = gap.starts_with('\t') && rest.fields().nth(1).is_none();
            is_ranked || is_second_of_two || has_prose || !rest.fields().all(is_word)
        }
        // Before a tab, a second word is a part of the entry: `NEW YORK`.
        Some(_) if gap.contains('\t') => false,
        // A game's list has the word in capitals and its definition not, or ends in a tag: `[n -S]`.
        Some(_) => {
            let word = field.text();
            let is_capitals = word.chars().count() > 1 && word.chars().all(char::is_uppercase);
            (is_capitals && gap.contains(char::is_lowercase)) || gap.ends_with(']')
        }
    };
    is_annotated.then_some(field)
}

/// Whether the first words of the lines are sorted, and most are followed by a phrase that is not.
/// Prose fails the first test, and a sorted list with several words a line fails the second.
fn is_glossary(sample: &[Span<'_>]) -> bool {
    let lower = |word: Span<'_>| word.text().to_lowercase();
    let has_phrase =
        |line: &&Span<'_>| line.words().nth(2).is_some() && !line.fields().map(lower).is_sorted();
    if sample.len() < 3 || 2 * sample.iter().filter(has_phrase).count() <= sample.len() {
        return false;
    }
    // A few steps back are allowed, since languages sort their accents in different ways.
    let first_words = sample.iter().filter_map(|line| line.fields().next()).map(lower);
    let steps_back = first_words.tuple_windows().filter(|(word, next)| word > next).count();
    10 * steps_back < sample.len()
}

/// Whether `line` names the columns of a table, as `rank,word,count` does.
pub(super) fn is_header(line: Span<'_>) -> bool {
    let is_name = |cell: Span<'_>| cell.words().count() <= 2 && !cell.fields().any(is_number);
    line.fields().nth(1).is_some()
        && line.split(is_delimiter).all(is_name)
        && line.fields().any(|name| ["word", "단어"].contains(&&*name.text().to_lowercase()))
}

fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, '\t' | ',' | ';')
}

/// Whether this is a count, a rank such as `12.`, or a share such as `0.5%` or `1e-6`.
fn is_number(field: Span<'_>) -> bool {
    let text = field.text().trim_end_matches(['.', ')', '%']);
    text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
        && text.parse::<f64>().is_ok()
}
