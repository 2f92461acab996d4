//! Finds all the orientations that fit at once, by looking up each byte of the window.
//!
//! On a board 8 cells wide, the L-trominoes 0 to 3 cover the offsets {0, 1, 9}, {0, 1, 10},
//! {0, 8, 9} and {0, 9, 10}. Say that the offsets 1 and 10 are taken.
//!
//! 1. The first byte holds the offsets 0 to 7. With 1 taken, it leaves room for {2, 3}.
//! 2. The second byte holds 8 to 15. With 10 taken, it leaves room for {0, 2}.
//! 3. An orientation fits if every byte has room for it, so only 2 does.
//!
//! A byte has just 256 values, so all the answers are worked out beforehand. A question then costs
//! at most eight lookups, however many orientations there are.

use itertools::Itertools;

use super::bits::set_of;

/// For each byte of the window and each value of it, the orientations that avoid those positions.
pub(crate) struct Room(Vec<[u64; 256]>);

impl Room {
    /// `masks` has the offsets that each orientation covers. All are below `span`.
    pub(crate) fn new(masks: &[u64], span: usize) -> Self {
        let table_for = |byte: usize| {
            std::array::from_fn(|value| {
                let taken = (value as u64) << (8 * byte);
                set_of(masks.iter().positions(|mask| mask & taken == 0))
            })
        };
        Self((0..span.div_ceil(8)).map(table_for).collect())
    }

    /// Those of the `candidates` that cover nothing that is taken in `window`.
    #[inline]
    pub(crate) fn fitting(&self, candidates: u64, window: u64) -> u64 {
        let mut fitting = candidates;
        for (table, byte) in self.0.iter().zip(window.to_le_bytes()) {
            fitting &= table[usize::from(byte)];
        }
        fitting
    }
}
