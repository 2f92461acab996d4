//! A row of lights or presses as bits, so that 64 cells flip in one instruction.
//!
//! A press flips its own cell and the two beside it. So the presses `01100` flip `01100`, and
//! `11000` to their left, and `00110` to their right. Two flips cancel, which leaves `10010`.
//! That costs two shifts for each word.

/// Cell `n` is bit `n % 64` of word `n / 64`.
#[derive(Clone)]
pub(crate) struct Row(Vec<u64>);

impl Row {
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
        (self.0[cell / 64] >> (cell % 64)) & 1 == 1
    }

    /// The first cell that is set.
    pub(crate) fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// Flips the cells that are set in `other`.
    pub(crate) fn flip(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word ^= other;
        }
    }

    /// The cells of this row that these presses flip.
    pub(crate) fn spread(&self, width: usize) -> Self {
        // Past either end there are no presses.
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let mut flipped = Vec::with_capacity(self.0.len());
        for index in 0..self.0.len() {
            // One bit crosses over from each of the words beside this one.
            let from_left = (word(index) << 1) | (word(index.wrapping_sub(1)) >> 63);
            let from_right = (word(index) >> 1) | (word(index + 1) << 63);
            let bits_past_the_end = (64 * (index + 1)).saturating_sub(width);
            let cells = u64::MAX >> bits_past_the_end;
            flipped.push((word(index) ^ from_left ^ from_right) & cells);
        }
        Self(flipped)
    }
}
