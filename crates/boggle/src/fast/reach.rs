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
//! could come next two letters earlier. A blank shows every letter.
//!
//! A letter costs about ten operations on whole sets of cells, however many paths spell the prefix.

use backtracking_core::{LimitError, Limits, Reservation};
use rustc_hash::FxHashMap;

use crate::fast::cell_set::CellSet;
use crate::fast::stock::Stock;
use crate::tiles::Tiles;

/// The table for one prefix, which grows and shrinks by a letter at a time.
pub(crate) struct Reach<'a> {
    pub(crate) tiles: Tiles<'a>,
    /// The different texts on the board, each with its cells.
    cells_by_text: FxHashMap<Vec<char>, CellSet>,
    longest_text: usize,
    blanks: CellSet,
    prefix: Vec<char>,
    /// A row for each length of prefix. Rows past the prefix are kept only to be written over.
    ends: Vec<CellSet>,
    next: Vec<CellSet>,
    stock: Stock,
    _memory: Reservation,
}

impl<'a> Reach<'a> {
    /// Starts at the empty prefix, with room for `longest_word` letters.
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

        let mut blanks = no_cells.clone();
        let mut cells_by_text = FxHashMap::<Vec<char>, CellSet>::default();
        for (cell, text) in tiles.texts.iter().enumerate() {
            if tiles.is_blank(cell) {
                blanks.insert(cell);
            } else if let Some(cells) = cells_by_text.get_mut(text) {
                cells.insert(cell);
            } else if !text.is_empty() {
                memory.grow(no_cells.bytes())?;
                let mut cells = no_cells.clone();
                cells.insert(cell);
                cells_by_text.insert(text.clone(), cells);
            }
        }
        Ok(Self {
            longest_text: cells_by_text.keys().map(Vec::len).max().unwrap_or(1),
            cells_by_text,
            blanks,
            prefix: Vec::new(),
            ends: vec![no_cells],
            next: vec![every_cell],
            stock: Stock::new(&tiles),
            tiles,
            _memory: memory,
        })
    }

    /// The table for `word` read backwards. `guided.rs` climbs a table from its last row, so with
    /// this one it meets the word's paths from their first cell, in the order of the plain search.
    pub(crate) fn backwards(
        mut tiles: Tiles<'a>,
        word: &[char],
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        for text in &mut tiles.texts {
            text.reverse();
        }
        let mut reach = Self::new(tiles, word.len(), limits)?;
        for &letter in word.iter().rev() {
            limits.check()?;
            reach.push(letter);
        }
        Ok(reach)
    }

    /// The number of letters in the prefix.
    pub(crate) fn length(&self) -> usize {
        self.prefix.len()
    }

    /// Adds a letter to the prefix, and its row to the table.
    pub(crate) fn push(&mut self, letter: char) {
        self.prefix.push(letter);
        self.stock.take(letter);
        let length = self.length();
        if length == self.ends.len() {
            self.ends.push(CellSet::empty(self.tiles.board.grid()));
            self.next.push(CellSet::empty(self.tiles.board.grid()));
        }

        // First step: a tile ends the prefix if it shows the letters from some `start` on, and
        // could come next after the letters before `start`.
        let ends = &mut self.ends[length];
        ends.clear();
        ends.add_common(&self.blanks, &self.next[length - 1]);
        for start in length.saturating_sub(self.longest_text)..length {
            if let Some(cells) = self.cells_by_text.get(&self.prefix[start..]) {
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

    /// Takes back the last letter of the prefix.
    pub(crate) fn pop(&mut self) {
        if let Some(letter) = self.prefix.pop() {
            self.stock.put_back(letter);
        }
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

    /// Whether the first `length` letters of the prefix can end at `cell`.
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
    use crate::{Accents, Board, Rules};

    #[test]
    fn the_worked_example_is_right() {
        let board: Board = "cats/txxa".parse().unwrap();
        let rules = Rules::default();
        let table = |word: &str| {
            let tiles = Tiles::new(&board, &rules, Accents::Kept);
            let mut reach = Reach::new(tiles, word.len(), &Limits::default()).unwrap();
            word.chars().for_each(|letter| reach.push(letter));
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
