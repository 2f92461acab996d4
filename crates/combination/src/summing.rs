//! The plain search, keeping track of what is still missing from a sum.
//!
//! [`Bounds`] knows the least and the most that the remaining picks can add up to, and which value
//! indices hold a given number.

use backtracking_core::selection::{Picks, Pool};
use backtracking_core::{Keyed, Search};

use crate::fast::sum_bounds::Bounds;
use crate::search::Choosing;

/// A choice is a value index, as in [`Choosing`].
#[derive(Clone)]
pub(crate) struct Summing<'a> {
    choosing: Choosing<'a, i64>,
    values: &'a [i64],
    bounds: &'a Bounds,
    missing: i128,
}

impl<'a> Summing<'a> {
    pub(crate) fn new(pool: &'a Pool<i64>, bounds: &'a Bounds, sum: i128) -> Self {
        Self { choosing: Choosing::new(pool), values: pool.values(), bounds, missing: sum }
    }

    /// False only if the remaining picks are sure to miss the sum.
    #[inline]
    pub(crate) fn may_reach_sum(&self) -> bool {
        self.bounds.admit(self.choosing.latest_run(), self.choosing.places_left(), self.missing)
    }
}

impl<'a> Search for Summing<'a> {
    type Choice = usize;

    fn choices(&self) -> impl Iterator<Item = usize> + use<'a> {
        // Only one value can fill the last place, so look it up.
        let candidates = self.choosing.candidates();
        let (any, exact) = match self.choosing.places_left() {
            1 => (0..0, self.bounds.holders(self.missing, candidates.start)),
            _ => (candidates, &[][..]),
        };
        // One of the two is empty. Chaining them gives both cases the same type.
        any.chain(exact.iter().copied())
    }

    fn apply(&mut self, index: usize) {
        self.choosing.apply(index);
        self.missing -= i128::from(self.values[index]);
    }

    fn undo(&mut self, index: usize) {
        self.choosing.undo(index);
        self.missing += i128::from(self.values[index]);
    }

    fn is_solution(&self) -> bool {
        self.choosing.is_solution() && self.missing == 0
    }
}

impl Picks for Summing<'_> {
    type Item = i64;

    fn prefix(&self) -> &[i64] {
        self.choosing.prefix()
    }

    fn indices(&self) -> &[usize] {
        self.choosing.indices()
    }
}

/// What can follow a prefix depends only on its length, on where it ends, and on what is missing.
/// Prefixes with the same level and key agree in all three, so the core can treat them as one.
impl Keyed for Summing<'_> {
    type Key = ((usize, usize), i128);

    fn key(&self) -> Self::Key {
        (self.choosing.latest_run(), self.missing)
    }

    fn level(&self) -> usize {
        self.prefix().len()
    }
}
