//! A set of cells as a row of bits, so that all of its cells take a step at once.
//!
//! The cells are numbered row by row, with one unused bit, a gap, after each row. On a board of 2
//! rows and 4 columns, the bits are:
//!
//! ```text
//! 0 1 2 3 (4)
//! 5 6 7 8 (9)
//! ```
//!
//! A step to the right adds 1 to a bit's number, and a step down adds 5. So a shift by 1 moves the
//! set {0, 3} to {1, 4}. Bit 3 has stepped off the board and lands in the gap, which is no cell.
//! Without the gap it would wrap around to the start of the next row.
//! A bit in a gap does no harm: the table keeps only the bits that also show a letter.
//!
//! An operation on a whole set costs one step for every 64 bits.

use puzzle_input::Grid;

#[derive(Clone)]
pub(crate) struct CellSet {
    columns: usize,
    /// The bits, 64 to a block, lowest first.
    blocks: Vec<u64>,
}

impl CellSet {
    /// The empty set, with room for the cells of `grid`.
    pub(crate) fn empty<T>(grid: &Grid<T>) -> Self {
        let bits = grid.rows() * (grid.columns() + 1);
        Self { columns: grid.columns(), blocks: vec![0; bits.div_ceil(64)] }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(self.blocks.as_slice())
    }

    /// Each row above a cell puts one gap before it.
    fn bit_of(&self, cell: usize) -> usize {
        cell + cell / self.columns
    }

    pub(crate) fn insert(&mut self, cell: usize) {
        let bit = self.bit_of(cell);
        self.blocks[bit / 64] |= 1 << (bit % 64);
    }

    pub(crate) fn contains(&self, cell: usize) -> bool {
        let bit = self.bit_of(cell);
        self.blocks[bit / 64] & (1 << (bit % 64)) != 0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.blocks.iter().all(|&block| block == 0)
    }

    /// The first cell in reading order, of a set that has nothing in its gaps.
    pub(crate) fn first(&self) -> Option<usize> {
        let block = self.blocks.iter().position(|&block| block != 0)?;
        let bit = 64 * block + self.blocks[block].trailing_zeros() as usize;
        let gaps_before = bit / (self.columns + 1);
        Some(bit - gaps_before)
    }

    pub(crate) fn clear(&mut self) {
        self.blocks.fill(0);
    }

    /// Adds every cell, and the gaps too.
    pub(crate) fn fill(&mut self) {
        self.blocks.fill(u64::MAX);
    }

    /// Adds the cells that are in both `first` and `second`.
    pub(crate) fn add_common(&mut self, first: &Self, second: &Self) {
        let pairs = first.blocks.iter().zip(&second.blocks);
        for (block, (first, second)) in self.blocks.iter_mut().zip(pairs) {
            *block |= first & second;
        }
    }

    /// Adds the cells that lie one step from those of `cells`. Some may land in the gaps.
    pub(crate) fn add_moved(&mut self, cells: &Self, (down, right): (isize, isize)) {
        let shift = down * (self.columns as isize + 1) + right;
        // Round down, so that `bits` is never negative: −1 is one block back and 63 bits forward.
        let blocks = shift.div_euclid(64);
        let bits = shift.rem_euclid(64) as u32;
        // A block moves by whole blocks and then by bits. What overflows goes into the next block.
        // If `bits` is 0 nothing does: `unbounded_shr` gives 0 for a shift by 64, unlike `>>`.
        self.add_parts(cells, blocks, |block| block << bits);
        self.add_parts(cells, blocks + 1, |block| block.unbounded_shr(64 - bits));
    }

    /// Adds `part` of each block of `cells` to the block that lies `offset` blocks later.
    fn add_parts(&mut self, cells: &Self, offset: isize, part: impl Fn(u64) -> u64) {
        let targets = self.blocks.iter_mut().skip(offset.max(0) as usize);
        let sources = cells.blocks.iter().skip((-offset).max(0) as usize);
        for (target, &source) in targets.zip(sources) {
            *target |= part(source);
        }
    }
}
