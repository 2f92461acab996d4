//! Counts the words of each length that some values can spell, taking in one value at a time.
//! A *word* is a result of any length, and its items are its *letters*.
//!
//! For 3 of `a a b c`, the values `b` and `c` spell 1, 2, 2 and 0 words of lengths 0 to 3. A word of
//! length 3 with one `a` is one of the 2 of length 2, with the `a` in one of 3 places. One with both is
//! one of the 2 of length 1, with its letter in one of 3 places. That makes 12, and the table 1 3 7 12.
//!
//! A value with `m` copies costs K·m big products. The step can be reversed, so ranking never builds
//! the table twice.

use backtracking_core::arithmetic::number_bytes;
use backtracking_core::{BigUint, LimitError, Limits, Reservation};
use itertools::Itertools;

/// The number of words of each length that some values can spell.
pub(super) struct Words<'a> {
    of_length: Vec<BigUint>,
    memory: Reservation,
    limits: &'a Limits,
}

impl<'a> Words<'a> {
    pub(super) fn new(
        copies: &[usize],
        longest: usize,
        limits: &'a Limits,
    ) -> Result<Self, LimitError> {
        let mut words = Self { of_length: vec![BigUint::ONE], memory: limits.reserve(0)?, limits };
        // The values with one copy, often nearly all, go in at once: each place has one choice fewer.
        let singles = copies.iter().filter(|&&copies| copies == 1).count();
        for length in 0..longest {
            let longer = &words.of_length[length] * singles.saturating_sub(length);
            words.memory.grow(number_bytes(&longer))?;
            words.of_length.push(longer);
        }
        // Mixing skips zeros, and the table has the most of those before the large values come.
        for &copies in copies.iter().filter(|&&copies| copies > 1).sorted() {
            words.mix_in(copies)?;
        }
        Ok(words)
    }

    /// The number of words of the greatest length.
    pub(super) fn longest(&self) -> &BigUint {
        &self.of_length[self.of_length.len() - 1]
    }

    /// The table, one shorter, once a value with `copies` has lost one.
    pub(super) fn after(&self, copies: usize) -> Result<Self, LimitError> {
        let of_length = self.of_length[..self.of_length.len() - 1].to_vec();
        let memory = self.limits.reserve(of_length.iter().map(number_bytes).sum())?;
        let mut words = Self { of_length, memory, limits: self.limits };
        // Take the value out, by the steps of `mix_in` backwards, and put it back with one copy fewer.
        for length in 0..words.of_length.len() {
            words.lengthen(length, copies, |count, ways| *count -= ways)?;
        }
        words.mix_in(copies - 1)?;
        Ok(words)
    }

    fn mix_in(&mut self, copies: usize) -> Result<(), LimitError> {
        // Start from the longest words, so that none that holds the new value gets it again.
        for length in (0..self.of_length.len()).rev() {
            self.lengthen(length, copies, |count, ways| *count += ways)?;
        }
        Ok(())
    }

    /// Enters the ways to insert 1 to `copies` equal letters into the words of this length.
    fn lengthen(
        &mut self,
        length: usize,
        copies: usize,
        enter: impl Fn(&mut BigUint, &BigUint),
    ) -> Result<(), LimitError> {
        let mut ways = self.of_length[length].clone();
        if ways == BigUint::ZERO {
            return Ok(());
        }
        self.limits.check()?;
        for (count, inserted) in self.of_length[length + 1..].iter_mut().zip(1..=copies) {
            // The new letters take `inserted` of the `length + inserted` places.
            ways = ways * (length + inserted) / inserted;
            let before = number_bytes(count);
            enter(count, &ways);
            self.memory.grow(number_bytes(count).saturating_sub(before))?;
        }
        Ok(())
    }
}
