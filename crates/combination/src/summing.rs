//! The plain search, keeping track of what is still missing from a sum.

use std::ops::RangeInclusive;

use backtracking_core::{Keyed, Search};
use selections::{Picks, Pool};

use crate::amounts::Amounts;
use crate::fast::sum_bounds::Missing;
use crate::search::Choosing;

/// A choice is a value index, as in [`Choosing`].
#[derive(Clone)]
pub(crate) struct Summing<'a, T> {
    choosing: Choosing<'a, T>,
    amounts: &'a Amounts,
    missing: Missing,
}

impl<'a, T: Clone> Summing<'a, T> {
    pub(crate) fn new(
        pool: &'a Pool<T>,
        amounts: &'a Amounts,
        sizes: RangeInclusive<usize>,
    ) -> Self {
        Self { choosing: Choosing::new(pool, sizes), amounts, missing: amounts.sum }
    }

    /// False only if the remaining picks are sure to miss the sum.
    #[inline]
    pub(crate) fn may_reach_sum(&self) -> bool {
        let (latest, picks) = (self.choosing.latest_run(), self.choosing.picks_left());
        self.amounts.bounds.admit(latest, picks, self.missing)
    }
}

impl<'a, T: Clone> Search for Summing<'a, T> {
    type Choice = usize;

    fn choices(&self) -> impl Iterator<Item = usize> + use<'a, T> {
        // For an exact sum only one amount can fill the last place, so look it up.
        let candidates = self.choosing.candidates();
        let (any, exact) = match (self.choosing.picks_left(), self.missing.slack) {
            // At most one pick is left, and the sum has no slack.
            ((0 | 1, 1), 0) => {
                (0..0, self.amounts.bounds.holders(self.missing.least, candidates.start))
            }
            _ => (candidates, &[][..]),
        };
        // One of the two is empty. Chaining them gives both cases the same type.
        any.chain(exact.iter().copied())
    }

    fn apply(&mut self, index: usize) {
        self.choosing.apply(index);
        self.missing.least -= i128::from(self.amounts.of_value[index]);
    }

    fn undo(&mut self, index: usize) {
        self.choosing.undo(index);
        self.missing.least += i128::from(self.amounts.of_value[index]);
    }

    fn is_solution(&self) -> bool {
        self.choosing.is_solution() && self.missing.is_met()
    }
}

impl<T: Clone> Picks for Summing<'_, T> {
    type Item = T;

    fn prefix(&self) -> &[T] {
        self.choosing.prefix()
    }
}

/// What can follow a prefix depends only on where it ends, on the picks that are left, and on what is
/// missing. Prefixes with the same key agree in all three, so the core can treat them as one.
impl<T: Clone> Keyed for Summing<'_, T> {
    type Key = ((usize, usize), (usize, usize), i128);

    fn key(&self) -> Self::Key {
        (self.choosing.latest_run(), self.choosing.picks_left(), self.missing.least)
    }

    fn level(&self) -> usize {
        self.prefix().len()
    }
}
