//! Letters that several tiles can spell together.
//!
//! Words and tiles are both cut into *parts*, and compared part by part. Most letters are one part.
//! A *pair* is two: ß is S and S, ㅘ is ㅗ and ㅏ, and ガ is カ and its voicing mark. On a board with
//! jamo, a syllable is the parts of its jamo:
//!
//! ```text
//! syllable   관
//! letters    ㄱ  ㅘ      ㄴ
//! parts      ㄱ  ㅗ  ㅏ  ㄴ
//! ```
//!
//! A part remembers what it was cut from, because tiles join but never split. The tiles S and S
//! spell the ß of Maße, but the tile ß does not spell the ss of Masse.

use itertools::Itertools;
use puzzle_input::fold;
use unicode_normalization::UnicodeNormalization;

use super::hangul;

/// The most parts in a syllable: three jamo, each a pair.
pub(crate) const MOST_PARTS: usize = 6;

/// A letter or a syllable, and which of its parts is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Whole {
    pub(crate) symbol: char,
    /// How many parts it has.
    pub(crate) parts: u8,
    /// Which of them is meant, from 0.
    index: u8,
}

impl Whole {
    pub(crate) fn is_at_start(self) -> bool {
        self.index == 0
    }

    pub(crate) fn is_at_end(self) -> bool {
        self.index + 1 == self.parts
    }

    fn reverse(&mut self) {
        self.index = self.parts - 1 - self.index;
    }
}

/// The least that a tile can spell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Part {
    pub(crate) symbol: char,
    /// The letter that it was cut from.
    pub(crate) letter: Whole,
    /// The syllable that it was cut from, if one was cut.
    pub(crate) syllable: Option<Whole>,
    /// Whether its word is in capitals, where SS may stand for ß.
    is_capital: bool,
}

impl Part {
    /// Whether this part of a tile can stand for `wanted`, a part of a word.
    pub(crate) fn fits(&self, wanted: &Self) -> bool {
        if self.symbol != wanted.symbol {
            return false;
        }
        // A tile never splits. So half of a pair fits only the same half of the same letter, except
        // that ß also fits the plain S's of a word in capitals.
        let is_sharp_s = self.letter.symbol == 'ß' && wanted.is_capital && wanted.letter.parts == 1;
        let letter_fits = self.letter.parts == 1 || self.letter == wanted.letter || is_sharp_s;
        // Likewise, a part of a syllable fits only the same place in the same syllable.
        letter_fits && (self.syllable.is_none() || self.syllable == wanted.syllable)
    }
}

/// Whether the parts of a tile fit the first parts of `wanted`.
pub(crate) fn starts(tile: &[Part], wanted: &[Part]) -> bool {
    tile.len() <= wanted.len() && tile.iter().zip(wanted).all(|(part, wanted)| part.fits(wanted))
}

/// Turns `parts` round, to be read from the end.
pub(crate) fn reverse(parts: &mut [Part]) {
    parts.reverse();
    for part in parts {
        part.letter.reverse();
        if let Some(syllable) = &mut part.syllable {
            syllable.reverse();
        }
    }
}

/// How letters are cut into parts.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cutter {
    /// Whether syllables are cut too. Without jamo on the board, nothing could join them again.
    pub(crate) into_jamo: bool,
    /// Whether voiced Japanese letters, such as ガ, are cut. That takes a tile with a voicing mark.
    pub(crate) into_voicing_marks: bool,
    /// Whether the letters are those of a word in capitals.
    pub(crate) is_capital: bool,
}

impl Cutter {
    pub(crate) fn cut_all(self, letters: impl IntoIterator<Item = char>) -> Vec<Part> {
        let letters = letters.into_iter();
        let mut parts = Vec::with_capacity(letters.size_hint().0);
        for letter in letters {
            self.cut(letter, &mut parts);
        }
        parts
    }

    /// Appends the parts of `letter`, which is folded.
    #[inline]
    pub(crate) fn cut(self, letter: char, parts: &mut Vec<Part>) {
        if letter.is_ascii() {
            self.add(letter, &[letter], parts);
        } else if self.into_jamo && hangul::is_syllable(letter) {
            self.cut_syllable(letter, parts);
        } else {
            self.cut_letter(hangul::as_typed(letter), parts);
        }
    }

    fn cut_syllable(self, syllable: char, parts: &mut Vec<Part>) {
        let start = parts.len();
        hangul::for_each_jamo(syllable, |jamo| self.cut_letter(jamo, parts));
        let count = (parts.len() - start) as u8;
        for (part, index) in parts[start..].iter_mut().zip(0..) {
            part.syllable = Some(Whole { symbol: syllable, parts: count, index });
        }
    }

    fn cut_letter(self, letter: char, parts: &mut Vec<Part>) {
        match halves(letter) {
            Some(halves) if self.into_voicing_marks || !is_voicing_mark(halves[1]) => {
                self.add(letter, &halves, parts);
            }
            _ => self.add(letter, &[letter], parts),
        }
    }

    #[inline]
    fn add(self, letter: char, symbols: &[char], parts: &mut Vec<Part>) {
        for (&symbol, index) in symbols.iter().zip(0..) {
            let letter = Whole { symbol: letter, parts: symbols.len() as u8, index };
            parts.push(Part { symbol, letter, syllable: None, is_capital: self.is_capital });
        }
    }
}

pub(crate) fn is_voicing_mark(symbol: char) -> bool {
    matches!(symbol, '\u{3099}' | '\u{309a}')
}

/// The two parts of a letter that is a pair.
pub(crate) fn halves(letter: char) -> Option<[char; 2]> {
    match letter {
        'ß' => Some(['s', 's']),
        // Case folding also makes two letters of a Greek one with an iota below it.
        '\u{1f80}'..='\u{1fff}' => fold(&letter.to_string()).chars().collect_array(),
        // Half-width kana write the voicing mark as a character of its own.
        'ぁ'..='ヿ' => std::iter::once(letter).nfd().collect_array(),
        _ => hangul::halves(letter),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::letters::folding::lower_case;

    fn symbols(text: &str) -> String {
        let cutter = Cutter { into_jamo: true, into_voicing_marks: true, is_capital: false };
        cutter.cut_all(lower_case(text, false).chars()).iter().map(|part| part.symbol).collect()
    }

    #[test]
    fn every_letter_has_the_parts_of_its_case_folding() {
        let cased =
            ('\0'..=char::MAX).filter(|letter| letter.is_lowercase() || letter.is_uppercase());
        // An iota below no letter is an accent here, which `Accents::Folded` drops.
        for letter in cased.filter(|letter| !['\u{345}', '\u{37a}'].contains(letter)) {
            let letter = letter.to_string();
            assert_eq!(symbols(&letter), symbols(&fold(&letter)), "{letter}");
        }
    }

    #[test]
    fn every_syllable_is_cut_into_jamo_that_can_be_typed() {
        assert_eq!(symbols("관 꽑 값 싫"), "ㄱㅗㅏㄴ ㄱㄱㅗㅏㄹㄱ ㄱㅏㅂㅅ ㅅㅣㄹㅎ");
        for jamo in 'ㄱ'..='ㅣ' {
            let expected = halves(jamo).map_or(jamo.to_string(), String::from_iter);
            assert_eq!(symbols(&jamo.to_string()), expected);
        }
        for syllable in '가'..='힣' {
            let parts = symbols(&syllable.to_string());
            assert!(parts.chars().all(|part| ('ㄱ'..='ㅣ').contains(&part)), "{syllable}");
            assert!(parts.chars().count() <= MOST_PARTS, "{syllable}");
        }
    }
}
