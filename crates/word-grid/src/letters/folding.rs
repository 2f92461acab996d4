//! The form in which letters are compared.
//!
//! To *fold* a text is to bring it into that form: lower case, one Unicode spelling of each letter,
//! and perhaps no accents. A letter stays one letter, since lengths and points count them. So ß is
//! still ß here, and it is `parts.rs` that lets S and S spell it.
//!
//! Unicode can write é as one character, or as e and a *combining* accent. The method `nfd` takes
//! such letters apart, and `nfc` puts them together. `nfkc` also replaces variants, such as the
//! ligature ﬁ or a full-width letter, by the plain letters.

use puzzle_input::fold;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Board;

/// Whether é is a letter of its own. Letter case and Unicode form never matter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Accents {
    /// É and E are different letters.
    #[default]
    Kept,
    /// É matches E, in words and on the board.
    Folded,
}

/// How letters are read. Start from the default and set fields, and give the same options to the
/// board as to its words.
///
/// # Examples
/// ```
/// # use word_grid as boggle;
/// use boggle::{Accents, ReadOptions, Word};
///
/// let mut spanish = ReadOptions::from(Accents::Folded);
/// spanish.keep = "ñ".to_owned();
/// let (word, _warnings) = Word::read("CAÑÓN", &spanish)?;
/// assert_eq!(word.to_string(), "cañon");
/// # Ok::<(), boggle::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Whether é matches e.
    pub accents: Accents,
    /// The letters that keep their accents when the others are folded, in any case and Unicode form.
    pub keep: String,
    /// Whether I is the capital of ı, and İ that of i, as in Turkish and Azerbaijani.
    pub turkic: bool,
    /// Whether to take a text literally, with no doubts, and with the names in an English list.
    pub as_written: bool,
    /// The one board that a dictionary is wanted for. Most words that it lacks a letter of are then
    /// left out, so loading is much quicker.
    pub only_for: Option<Board>,
}

impl From<Accents> for ReadOptions {
    fn from(accents: Accents) -> Self {
        Self { accents, ..Self::default() }
    }
}

/// [`ReadOptions`], prepared for one text after another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Folding {
    pub(crate) turkic: bool,
    accents: Accents,
    /// Each letter that keeps its accents, taken apart: ñ is n and a tilde.
    kept: Vec<Vec<char>>,
}

impl Folding {
    pub(crate) fn new(options: &ReadOptions) -> Self {
        let keep: Vec<char> = lower_case(&options.keep, options.turkic).nfd().collect();
        let kept = accented_letters(&keep).map(<[char]>::to_vec).collect();
        Self { turkic: options.turkic, accents: options.accents, kept }
    }

    pub(crate) fn fold(&self, text: &str) -> String {
        self.fold_accents(lower_case(text, self.turkic))
    }

    /// Drops the accents that are not kept. The text must already be in lower case.
    pub(crate) fn fold_accents(&self, text: String) -> String {
        if self.accents == Accents::Kept || text.is_ascii() {
            return text;
        }
        // Take the letters apart, drop accents, and put together what is left.
        if self.kept.is_empty() {
            return text.nfd().filter(|&symbol| !is_accent(symbol)).nfc().collect();
        }
        let apart: Vec<char> = text.nfd().collect();
        accented_letters(&apart).flat_map(|letter| self.what_stays(letter)).copied().nfc().collect()
    }

    /// The fullest kept letter within `letter`, or else its base. If â is kept, ấ becomes â.
    fn what_stays<'a>(&'a self, letter: &'a [char]) -> &'a [char] {
        let is_within = |kept: &&Vec<char>| kept.iter().all(|symbol| letter.contains(symbol));
        match self.kept.iter().filter(is_within).max_by_key(|kept| kept.len()) {
            Some(kept) => kept,
            None if is_accent(letter[0]) => &[],
            None => &letter[..1],
        }
    }
}

/// Whether `symbol` is a combining accent of an alphabet such as Latin or Greek. The marks of other
/// scripts do not count, since they are often the vowels.
fn is_accent(symbol: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&symbol)
}

/// Each base letter with the accents that follow it.
fn accented_letters(apart: &[char]) -> impl Iterator<Item = &[char]> {
    apart.chunk_by(|_, &next| is_accent(next))
}

/// `text` in lower case and in one Unicode form, with its accents.
pub(crate) fn lower_case(text: &str, turkic: bool) -> String {
    if turkic {
        let composed: String = text.nfkc().collect();
        // The usual lower case of İ is an i with a second dot.
        return lower_case(&composed.replace('I', "ı"), false).replace("i\u{307}", "i");
    }
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkc().flat_map(char::to_lowercase).map(usual_shape).nfc().collect()
}

/// Greek's final sigma and some old Cyrillic letters are second shapes of a lower-case letter.
fn usual_shape(letter: char) -> char {
    match letter {
        'ς' | '\u{1c80}'..='\u{1c88}' => {
            fold(&letter.to_string()).chars().next().unwrap_or(letter)
        }
        _ => letter,
    }
}

/// Whether `symbol` is a letter, or else is usual within words.
pub(crate) fn is_letter(symbol: char) -> bool {
    // Catalan has a tile L·L, and some scripts steer the shapes of letters with invisible joiners.
    symbol.is_alphabetic() || is_combining_mark(symbol) || "·\u{200c}\u{200d}".contains(symbol)
}

/// Whether `?` may stand for `symbol`: a letter or an emoji, but no digit, apostrophe or hyphen.
pub(crate) fn fills_a_blank(symbol: char) -> bool {
    is_letter(symbol) || !(symbol.is_ascii() || "’‘‐–—".contains(symbol))
}

/// Where `text` first has İ or ı, which only the Turkic rule pairs with the right letter.
pub(crate) fn find_turkic_letter(text: &str) -> Option<usize> {
    if text.is_ascii() {
        return None;
    }
    let composed = text.find(['İ', 'ı']);
    composed.or_else(|| text.find("I\u{307}"))
}

/// Whether `spelling` is in capitals and has an SS, which is how capitals write ß.
pub(crate) fn has_capital_ss(spelling: &str) -> bool {
    let has_ss = spelling.as_bytes().windows(2).any(|two| two == b"SS");
    has_ss && !spelling.contains(char::is_lowercase)
}
