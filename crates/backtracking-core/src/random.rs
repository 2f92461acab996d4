//! Seeded randomness that gives the same numbers on every platform.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use crate::BigUint;

/// A seeded source of uniform choices.
///
/// It takes only raw words from ChaCha8 and makes ranges of them itself, so a seed means the same
/// on 32-bit and 64-bit machines, and after a dependency changes its distributions.
#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Clone for Random {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Random {
    /// The sequence for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number in `0..bound`.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "there is no number below 0");
        // Draw just enough bits and try again if they are too large: a remainder would be biased.
        let mask = u64::MAX.unbounded_shr((bound as u64 - 1).leading_zeros());
        loop {
            let candidate = self.0.next_u64() & mask;
            if candidate < bound as u64 {
                return candidate as usize;
            }
        }
    }

    /// A number in `0..bound`, or `None` if `bound` is 0.
    pub fn below_big(&mut self, bound: &BigUint) -> Option<BigUint> {
        let bits = bound.bits();
        let words = bits.div_ceil(32);
        let candidates = std::iter::repeat_with(|| {
            BigUint::new((0..words).map(|_| self.0.next_u32()).collect()) >> (32 * words - bits)
        });
        candidates.take_while(|_| bits > 0).find(|candidate| candidate < bound)
    }

    /// `amount` different numbers in `0..bound`, in random order, in time proportional to `amount`.
    /// If there are not that many, it returns them all.
    pub fn distinct(&mut self, amount: usize, bound: usize) -> Vec<usize> {
        // A Fisher–Yates shuffle of `0..bound` that stores only the entries that have moved.
        let mut moved = FxHashMap::default();
        let draw = |place| {
            let other = place + self.below(bound - place);
            let displaced = moved.get(&place).copied().unwrap_or(place);
            moved.insert(other, displaced).unwrap_or(other)
        };
        (0..amount.min(bound)).map(draw).collect()
    }
}
