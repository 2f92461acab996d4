//! The letters of a dictionary, to be drawn as often as it has them.

use backtracking_core::Random;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::letters::english::is_english;
use crate::letters::folding::is_letter;
use crate::{Dictionary, Tile};

#[derive(Debug, Clone)]
pub(super) struct Alphabet {
    tiles: Vec<Tile>,
    /// How often each letter and all those before it occur.
    running_totals: Vec<usize>,
    pub(super) is_english: bool,
}

impl Alphabet {
    /// `None` if the words have no letters, but only digits or signs.
    pub(super) fn of(dictionary: &Dictionary) -> Option<Self> {
        let mut counts = FxHashMap::<char, usize>::default();
        let words = dictionary.spellings().map(|spelling| dictionary.folding.fold(spelling));
        // Folding takes time, so the letters are counted while the words pass by.
        let words = words.inspect(|word| {
            word.chars().for_each(|letter| *counts.entry(letter).or_default() += 1);
        });
        let is_english = is_english(words) && !dictionary.folding.turkic;
        let mut alphabet = Self { tiles: Vec::new(), running_totals: Vec::new(), is_english };
        let mut total = 0;
        for (letter, count) in counts.into_iter().filter(|&(letter, _)| is_letter(letter)).sorted()
        {
            total += count;
            alphabet.tiles.push(Tile::of_letter(letter, dictionary.folding.turkic));
            alphabet.running_totals.push(total);
        }
        (total > 0).then_some(alphabet)
    }

    pub(super) fn has(&self, tile: &Tile) -> bool {
        self.tiles.contains(tile)
    }

    pub(super) fn draw(&self, random: &mut Random) -> &Tile {
        // Each letter owns a stretch of the numbers that is as long as its count.
        let number = random.below(self.running_totals[self.tiles.len() - 1]);
        &self.tiles[self.running_totals.partition_point(|&total| total <= number)]
    }
}
