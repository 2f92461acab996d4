//! The words that a board must hold, as one list of *slots*: a slot is one letter of one word.

use std::ops::Range;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::InputError;

use crate::letters::folding::is_letter;
use crate::{ErrorKind, Rules, Tile, Word};

/// The most letters in all the words that a board is made for.
pub const MAX_PLACED_LETTERS: usize = 1000;

#[derive(Debug, Default)]
pub(super) struct Wanted {
    /// Each different letter, and the fewest cells that must show it.
    pub(super) tiles: Vec<Tile>,
    pub(super) needed: Vec<usize>,
    /// The letter and the word of each slot, by their numbers.
    pub(super) letter_of: Vec<usize>,
    pub(super) word_of: Vec<usize>,
    /// Each word, and its slots.
    pub(super) words: Vec<(String, Range<usize>)>,
    pub(super) reuse: bool,
    /// A word whose Q has no U after it, while every Q tile reads QU.
    pub(super) has_lone_q: Option<usize>,
}

impl Wanted {
    pub(super) fn new(words: &[Word], rules: &Rules) -> Result<Self, InputError> {
        let letters = words.iter().map(|word| word.letters.len()).sum();
        LimitError::check_size(letters, MAX_PLACED_LETTERS, "letters in the words for one board")?;
        let mut wanted = Self { reuse: rules.reuse, ..Self::default() };
        for word in words.iter().unique_by(|word| &word.letters) {
            if let Some(&sign) = word.letters.iter().find(|&&sign| !is_letter(sign)) {
                let word = word.to_string();
                return Err(InputError::of(ErrorKind::NotAllLetters { word, sign }));
            }
            wanted.add(word, rules.qu);
        }
        Ok(wanted)
    }

    pub(super) fn tile_of(&self, slot: usize) -> Tile {
        self.tiles[self.letter_of[slot]].clone()
    }

    fn add(&mut self, word: &Word, qu: bool) {
        let start = self.letter_of.len();
        let mut letters = word.letters.iter().copied().peekable();
        while let Some(letter) = letters.next() {
            // The U is on the same tile, and so has no slot.
            if qu && letter == 'q' && letters.next_if_eq(&'u').is_none() {
                self.has_lone_q.get_or_insert(self.words.len());
            }
            let tile = Tile::of_letter(letter, word.folding.turkic);
            let known = self.tiles.iter().position(|known| *known == tile);
            self.letter_of.push(known.unwrap_or(self.tiles.len()));
            self.word_of.push(self.words.len());
            if known.is_none() {
                self.tiles.push(tile);
                self.needed.push(1);
            }
        }
        // A word needs a cell for each use of a letter. With reuse, it needs two only for a double one.
        let own = &self.letter_of[start..];
        for &letter in own {
            let is_double = own.windows(2).any(|two| two == [letter; 2]);
            let uses = own.iter().filter(|&&other| other == letter).count();
            let cells = if self.reuse { 1 + usize::from(is_double) } else { uses };
            self.needed[letter] = self.needed[letter].max(cells);
        }
        self.words.push((word.to_string(), start..self.letter_of.len()));
    }
}
