//! A small board as bit masks, so that `work_list.rs` finds a path's next cells without a loop.
//!
//! A set of cells is one number, with a bit for each cell. The question to answer quickly is: which
//! cells show a letter that has a child at this node of the trie? With the trie of `trie.rs`:
//!
//! ```text
//! C A      0 1      letter:      S  C  T  A
//! T S      2 3      its cells:   3  0  2  1
//! ```
//!
//! The node of the prefix A has the mask 0110, for C and T, so the answer is cells 0 and 2.
//!
//! A table with the answer to every mask would have two billion entries. So a mask is cut into its
//! four bytes, each byte has a table of 256 answers, and the four answers are joined. The tables
//! cost about a thousand steps for each board, and then a question costs four looks.

use crate::scoring::cell_bits::CellBits;
use crate::scoring::trie::{Node, Trie};
use crate::{Board, Rules, Tile};

/// The most cells in a small board.
pub(super) const MOST_CELLS: usize = 64;

pub(super) struct Masks<C> {
    /// The rows and columns for which `neighbours` was worked out.
    shape: (usize, usize),
    /// For each cell, the cells that a word can move on to.
    pub(super) neighbours: [C; MOST_CELLS],
    /// For each cell, all bits of a node's mask below that of its first letter.
    pub(super) earlier: [u32; MOST_CELLS],
    /// For each cell, the bit of its second letter, as in Qu, or 0.
    pub(super) second: [u32; MOST_CELLS],
    /// Whether any cell has a second letter.
    pub(super) has_pairs: bool,
    /// For each byte of a node's mask and each value of it, the cells that start with those letters.
    cells: [[C; 256]; 4],
}

impl<C: CellBits> Masks<C> {
    pub(super) fn new() -> Self {
        Self {
            shape: (0, 0),
            neighbours: [C::default(); MOST_CELLS],
            earlier: [0; MOST_CELLS],
            second: [0; MOST_CELLS],
            has_pairs: false,
            cells: [[C::default(); 256]; 4],
        }
    }

    /// Works out the masks of `board`. `None` if it is too large, or has a blank, a tile of more
    /// than two letters, or a rare letter, which has no bit in the trie.
    pub(super) fn fill(&mut self, trie: &Trie, board: &Board, rules: &Rules) -> Option<()> {
        let tiles = board.grid().cells();
        if tiles.len() > C::MOST {
            return None;
        }
        self.fill_neighbours(board, rules);

        // First step: for each letter's bit, collect the cells that start with that letter. The top
        // bit of a mask marks a word and is no letter, so its set stays empty.
        let mut cells_by_letter = [C::default(); 32];
        self.has_pairs = false;
        for (cell, tile) in tiles.iter().enumerate() {
            // Read the tile as one letter or two. A blocked cell joins no set, so no path enters
            // it, and what an earlier board left in its entries is never read.
            let (first, second) = match tile {
                Tile::Blocked => continue,
                Tile::Letter('q') if rules.qu => ('q', Some('u')),
                Tile::Letter(letter) => (*letter, None),
                Tile::DottedI => ('i', None),
                Tile::Letters(text) if text.chars().count() == 2 => {
                    (text.chars().next()?, text.chars().nth(1))
                }
                Tile::Letters(_) | Tile::Blank => return None,
            };
            let bit = trie.bit_of(first)?;
            cells_by_letter[usize::from(bit)] |= C::only(cell);
            // Taking 1 from a single bit sets all those below it: 0100 becomes 0011. A node's
            // children by those letters lie before the child by this one.
            self.earlier[cell] = (1 << bit) - 1;
            // The tables answer only for the first letter, so the search tests the second itself.
            self.has_pairs |= second.is_some();
            self.second[cell] = match second {
                Some(second) => 1 << trie.bit_of(second)?,
                None => 0,
            };
        }
        // Second step: each eight letters share a byte of the mask, and give that byte's table.
        let (bytes, _) = cells_by_letter.as_chunks::<8>();
        for (table, letters) in self.cells.iter_mut().zip(bytes) {
            fill_table(table, letters);
        }
        Some(())
    }

    /// Gives each cell the set of its neighbours. The rules must be the same on every call.
    fn fill_neighbours(&mut self, board: &Board, rules: &Rules) {
        let grid = board.grid();
        // One board after another usually has the same shape, and so the same neighbours.
        let shape = (grid.rows(), grid.columns());
        if shape == self.shape {
            return;
        }
        self.shape = shape;
        for cell in 0..grid.cells().len() {
            self.neighbours[cell] = C::default();
            for &step in rules.neighbours.steps() {
                if let Some(neighbour) = grid.step(cell, step) {
                    self.neighbours[cell] |= C::only(neighbour);
                }
            }
        }
    }

    /// The cells whose first letter has a child at `node`.
    #[inline(always)]
    pub(super) fn cells_for(&self, node: Node) -> C {
        // Cut the mask into its bytes, lowest first, and join the cells of all four.
        let [a, b, c, d] = node.mask.to_le_bytes().map(usize::from);
        self.cells[0][a] | self.cells[1][b] | self.cells[2][c] | self.cells[3][d]
    }
}

/// Gives each subset of eight letters its cells, from the cells of each letter.
fn fill_table<C: CellBits>(table: &mut [C; 256], letters: &[C; 8]) {
    // Each letter doubles the table: the subsets that have it are the earlier ones with its cells.
    for (bit, &cells) in letters.iter().enumerate() {
        let (without, with) = table.split_at_mut(1 << bit);
        for (with, &without) in with.iter_mut().zip(&*without) {
            *with = without | cells;
        }
    }
}
