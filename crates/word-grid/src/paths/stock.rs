//! Whether the board has enough copies of each letter, wherever they lie.
//!
//! The board `ca/t?` has one C, one A, one T and a blank. Spelling TACT takes T, A and C from the
//! stock. The second T is out of stock, so it takes the blank. TACTS would need a second blank, so
//! no path spells it, or any word that starts with it, unless cells may be reused.
//!
//! Taking a letter or putting it back costs one look in a hash table.

use rustc_hash::FxHashMap;

use crate::letters::parts::Part;
use crate::tiles::Tiles;

pub(crate) struct Stock {
    /// The board's copies of each letter, less those taken. Below zero, blanks stand in.
    copies: FxHashMap<char, isize>,
    /// The blanks, less those that stand in.
    spare_blanks: isize,
    has_blanks: bool,
}

impl Stock {
    pub(crate) fn new(tiles: &Tiles<'_>) -> Self {
        let mut copies = FxHashMap::default();
        for part in tiles.texts.iter().flatten() {
            *copies.entry(part.symbol).or_default() += 1;
        }
        let blanks = (0..tiles.cell_count()).filter(|&cell| tiles.is_blank(cell));
        let spare_blanks = blanks.count() as isize;
        Self { copies, spare_blanks, has_blanks: spare_blanks > 0 }
    }

    /// Whether `part` is left out of the count. One blank may stand for all the parts of a letter,
    /// so on a board with blanks only the first part is counted. Counting too few refuses no word
    /// wrongly.
    fn is_spared(&self, part: &Part, tiles: &Tiles<'_>) -> bool {
        self.has_blanks && !tiles.letter_at(part).is_at_start()
    }

    /// Takes a copy of `part` with a `change` of -1, or puts one back with 1.
    pub(crate) fn add(&mut self, part: &Part, change: isize, tiles: &Tiles<'_>) {
        if !self.is_spared(part, tiles) {
            let copies = self.copies.entry(part.symbol).or_default();
            // Each copy that is owed stands on a blank.
            self.spare_blanks += (*copies + change).min(0) - (*copies).min(0);
            *copies += change;
        }
    }

    /// Whether the board has all the letters that were taken.
    pub(crate) fn is_enough(&self) -> bool {
        self.spare_blanks >= 0
    }
}
