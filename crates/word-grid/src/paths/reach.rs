//! Where each prefix of a word can end, if cells may be reused.
//!
//! What makes the search hard is that a path must remember its cells. Drop that rule, and all that
//! matters about a prefix is where it can end. Take this board, with its cells numbered:
//!
//! ```text
//! C A T S      0 1 2 3
//! T X X A      4 5 6 7
//! ```
//!
//! Each letter of CATS takes two steps. First, of the cells that can come next, keep those that
//! show the letter: the prefix ends there. Second, their neighbours are what can come next.
//!
//! ```text
//! prefix   its last letter is at   ends   next
//! (empty)                                 every cell
//! C        0                       0      1 4 5
//! CA       1 7                     1      0 2 4 5 6
//! CAT      2 4                     2 4    0 1 3 5 6 7
//! CATS     3                       3      2 6 7
//! ```
//!
//! CAS has no ends, since the S at 3 cannot come next after CA. Allowing reuse only adds paths, so
//! CAS is not on the board under the real rules either, and nor is any word that starts with it.
//!
//! The converse fails. CAC ends at 0, but only by using the one C twice, which `stock.rs` notices.
//! TCT ends at 4 and the board has two T's, yet its only path is 4 0 4. So a word that has ends
//! still needs a search, which `guided.rs` steers by this table.
//!
//! A tile of several letters looks further up the table: Qu ends a prefix that ends in QU, if it
//! could come next two letters earlier. A blank shows every letter. A letter of several parts,
//! such as ß, has a row for each.
//!
//! A letter costs about ten operations on whole sets of cells, however many paths spell the prefix.

use backtracking_core::{LimitError, Limits, Reservation};
use rustc_hash::FxHashMap;

use crate::letters::folding::fills_a_blank;
use crate::letters::parts::{self, Part};
use crate::paths::cell_set::CellSet;
use crate::paths::stock::Stock;
use crate::tiles::Tiles;
use crate::{Board, Rules, Word};

/// The table for one prefix, which grows and shrinks by a letter at a time.
pub struct Reach<'a> {
    pub(crate) tiles: Tiles<'a>,
    /// The different texts on the board, each with its cells, by the symbol that they end in.
    texts_by_end: FxHashMap<char, Vec<(Vec<Part>, CellSet)>>,
    longest_text: usize,
    blanks: CellSet,
    prefix: Vec<Part>,
    /// A row for each length of prefix. Rows past the prefix are kept only to be written over.
    ends: Vec<CellSet>,
    next: Vec<CellSet>,
    stock: Stock,
    _memory: Reservation,
}

impl<'a> Reach<'a> {
    /// Starts at the empty prefix, with room for `longest_word` parts.
    pub(crate) fn new(
        tiles: Tiles<'a>,
        longest_word: usize,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let no_cells = CellSet::empty(tiles.board.grid());
        let mut every_cell = no_cells.clone();
        every_cell.fill();
        // The blanks take one set, and each row of the table takes two.
        let mut memory = limits.reserve(no_cells.bytes() * (1 + 2 * (longest_word + 1)))?;

        // Group the cells by what they show, so that equal tiles are handled as one set.
        let mut blanks = no_cells.clone();
        let mut cells_by_text = FxHashMap::<&[Part], CellSet>::default();
        for (cell, text) in tiles.texts.iter().enumerate() {
            if tiles.is_blank(cell) {
                blanks.insert(cell);
            } else if let Some(cells) = cells_by_text.get_mut(text.as_slice()) {
                cells.insert(cell);
            } else if !text.is_empty() {
                memory.grow(no_cells.bytes())?;
                let mut cells = no_cells.clone();
                cells.insert(cell);
                cells_by_text.insert(text, cells);
            }
        }
        let longest_text = cells_by_text.keys().map(|text| text.len()).max().unwrap_or(1);
        // File each text under its last symbol, so that `push` tries only those that could fit.
        let mut texts_by_end = FxHashMap::<char, Vec<_>>::default();
        for (text, cells) in cells_by_text {
            let end = text[text.len() - 1].symbol;
            texts_by_end.entry(end).or_default().push((text.to_vec(), cells));
        }
        Ok(Self {
            texts_by_end,
            longest_text,
            blanks,
            prefix: Vec::new(),
            ends: vec![no_cells],
            next: vec![every_cell],
            stock: Stock::new(&tiles),
            tiles,
            _memory: memory,
        })
    }

    /// The table for `word` read backwards. [`Guided`](crate::Guided) climbs a table from its last row, so with
    /// this one it meets the word's paths from their first cell, in the order of the plain search.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn backwards(
        board: &'a Board,
        word: &Word,
        rules: &'a Rules,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let mut tiles = Tiles::for_word(board, word, rules);
        let mut word = tiles.parts_of(word);
        parts::reverse(&mut word);
        for text in &mut tiles.texts {
            parts::reverse(text);
        }
        let mut reach = Self::new(tiles, word.len(), limits)?;
        for part in word {
            limits.check()?;
            reach.push(part);
        }
        Ok(reach)
    }

    /// The number of parts in the prefix.
    pub(crate) fn length(&self) -> usize {
        self.prefix.len()
    }

    /// How many parts of the prefix `cell` takes, if the one at `index` is among them.
    pub(crate) fn tile_length(&self, cell: usize, index: usize) -> usize {
        self.tiles.length(cell, &self.prefix[index])
    }

    /// Adds a part to the prefix, and its row to the table.
    pub(crate) fn push(&mut self, part: Part) {
        self.prefix.push(part);
        self.stock.add(&part, -1, &self.tiles);
        let length = self.length();
        if length == self.ends.len() {
            self.ends.push(CellSet::empty(self.tiles.board.grid()));
            self.next.push(CellSet::empty(self.tiles.board.grid()));
        }

        // First step: a tile ends the prefix if it shows the letters from some `start` on, and
        // could come next after the letters before `start`.
        let ends = &mut self.ends[length];
        ends.clear();
        let letter = self.tiles.letter_at(&part);
        // A blank stands for a whole letter, so it ends the prefix only where a letter ends.
        if letter.is_at_end() && fills_a_blank(part.symbol) {
            ends.add_common(&self.blanks, &self.next[length - usize::from(letter.parts)]);
        }
        for (text, cells) in self.texts_by_end.get(&part.symbol).into_iter().flatten() {
            if let Some(start) = length.checked_sub(text.len())
                && parts::starts(text, &self.prefix[start..])
            {
                ends.add_common(cells, &self.next[start]);
            }
        }

        // Second step: the neighbours of those ends can come next.
        let next = &mut self.next[length];
        next.clear();
        if !ends.is_empty() {
            for &step in self.tiles.rules.neighbours.steps() {
                next.add_moved(ends, step);
            }
        }
    }

    /// Takes back all but the first `length` parts of the prefix.
    pub(crate) fn truncate(&mut self, length: usize) {
        for part in &self.prefix[length..] {
            self.stock.add(part, 1, &self.tiles);
        }
        self.prefix.truncate(length);
    }

    fn has_the_letters(&self) -> bool {
        self.stock.is_enough() || self.tiles.rules.reuse
    }

    /// Whether some longer prefix might be on the board.
    pub(crate) fn can_grow(&self) -> bool {
        // This prefix may stop in the middle of a tile, which then started a few rows earlier.
        let mut last_rows = self.next[..=self.length()].iter().rev().take(self.longest_text);
        self.has_the_letters() && last_rows.any(|next| !next.is_empty())
    }

    /// Whether the first `length` parts of the prefix can end at `cell`.
    pub(crate) fn can_end_at(&self, length: usize, cell: usize) -> bool {
        self.ends[length].contains(cell)
    }

    /// The first cell at which the whole prefix might end. `None` means that no path spells it.
    pub(crate) fn first_end(&self) -> Option<usize> {
        if self.has_the_letters() { self.ends[self.length()].first() } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Rules};

    #[test]
    fn the_worked_example_is_right() {
        let board: Board = "cats/txxa".parse().unwrap();
        let rules = Rules::default();
        let table = |word: &str| {
            let word: Word = word.parse().unwrap();
            let tiles = Tiles::new(&board, &rules, &word.folding);
            let parts = tiles.parts_of(&word);
            let mut reach = Reach::new(tiles, parts.len(), &Limits::default()).unwrap();
            parts.into_iter().for_each(|part| reach.push(part));
            reach
        };
        let rows = |sets: &[CellSet]| -> Vec<Vec<usize>> {
            sets.iter().map(|set| (0..8).filter(|&cell| set.contains(cell)).collect()).collect()
        };
        let cats = table("cats");
        assert_eq!(rows(&cats.ends[1..]), [&[0][..], &[1], &[2, 4], &[3]]);
        let next = [&[1, 4, 5][..], &[0, 2, 4, 5, 6], &[0, 1, 3, 5, 6, 7], &[2, 6, 7]];
        assert_eq!(rows(&cats.next[1..]), next);
        assert!(!table("cas").can_grow());
        assert!(table("cac").can_end_at(3, 0));
        assert_eq!(table("cac").first_end(), None);
        assert_eq!(table("tct").first_end(), Some(4));
    }
}
