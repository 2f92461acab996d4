//! A row of lights or presses as bits, so that 64 cells flip in one instruction.
//!
//! A press flips its own cell and the two beside it. So the presses `01100` flip `01100`, and
//! `11000` to their left, and `00110` to their right. Two flips cancel, which leaves `10010`.
//! That is an exclusive or, `^`, of the row and two shifted copies of it.
//!
//! A *word* is one `u64`. Rows are drawn with cell 0 on the left, but cell 0 is the lowest bit. So
//! `<< 1` moves each cell to the right in the drawing, and `>> 1` moves it to the left.

/// Cell `n` is bit `n % 64` of word `n / 64`. The bits past the last cell are always 0.
#[derive(Clone)]
pub(crate) struct Row(Vec<u64>);

impl Row {
    /// The row of `width` cells that asks `is_set` about each.
    pub(crate) fn from_fn(width: usize, is_set: impl Fn(usize) -> bool) -> Self {
        let mut words = vec![0; width.div_ceil(64)];
        for cell in (0..width).filter(|&cell| is_set(cell)) {
            words[cell / 64] |= 1 << (cell % 64);
        }
        Self(words)
    }

    pub(crate) fn empty(width: usize) -> Self {
        Self::from_fn(width, |_| false)
    }

    pub(crate) fn get(&self, cell: usize) -> bool {
        // Shift the cell's bit down to the lowest place, and drop all the others.
        (self.0[cell / 64] >> (cell % 64)) & 1 == 1
    }

    /// The first cell that is set.
    pub(crate) fn first(&self) -> Option<usize> {
        // Find the first word with a cell in it. The zeros below its lowest 1 are the cells before.
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// Flips the cells that are set in `other`.
    pub(crate) fn flip(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word ^= other;
        }
    }

    /// Takes this row as presses, and gives the cells that they flip within the same row.
    pub(crate) fn spread(&self, width: usize) -> Self {
        // Past either end there are no presses. Before word 0, `wrapping_sub` gives the largest
        // index there is, so that word reads as 0 too.
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let mut flipped = Vec::with_capacity(self.0.len());
        for index in 0..self.0.len() {
            // A press flips the cell after it. The top bit of the word before reaches bit 0 here.
            let from_left = (word(index) << 1) | (word(index.wrapping_sub(1)) >> 63);
            // It also flips the cell before it. Bit 0 of the next word reaches the top bit here.
            let from_right = (word(index) >> 1) | (word(index + 1) << 63);
            // A press on the last cell must not flip a bit past it, so mask off those that are no
            // cells. Only the last word can have any.
            let bits_past_the_end = (64 * (index + 1)).saturating_sub(width);
            let cells = u64::MAX >> bits_past_the_end;
            // A cell ends up flipped if an odd number of those three presses reach it.
            flipped.push((word(index) ^ from_left ^ from_right) & cells);
        }
        Self(flipped)
    }
}
