//! Results with a given sum: a pruned search.

use std::ops::ControlFlow;

use backtracking_core::selection::{Picks, Pool, Pruned};
use backtracking_core::{
    BigUint, DeadEnds, Keyed, LimitError, Limits, Search, Shard, Share, Trace,
};

use crate::fast::sum_bounds::Bounds;
use crate::fast::sum_count;
use crate::search::Choosing;

/// The combinations of integers that have a given sum.
#[derive(Debug, Clone)]
pub struct WithSum<'a> {
    pool: &'a Pool<i64>,
    sum: i128,
    bounds: Bounds,
}

impl<'a> WithSum<'a> {
    pub(crate) fn new(pool: &'a Pool<i64>, sum: i128) -> Self {
        // No result comes near this, and staying within it keeps the arithmetic from overflowing.
        let sum = sum.clamp(i128::MIN / 2, i128::MAX / 2);
        Self { pool, sum, bounds: Bounds::new(pool) }
    }

    /// The number of results, from a table over the sums.
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        sum_count::count(self.pool, self.sum, limits)
    }

    /// Calls `visitor` with each result of `shard`, until it breaks.
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        mut visitor: impl FnMut(&[i64]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let mut share = Share::new(self.search(), shard, limits)?;
        DeadEnds::new(limits).visit(&mut share, |found, _| visitor(found.state().state().prefix()))
    }

    /// Like [`Combinations::explain`](crate::Combinations::explain).
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        backtracking_core::trace(&mut self.search(), most_steps, limits)
    }

    fn search<'s>(&'s self) -> Pruned<Summing<'s>, impl FnMut(&Summing<'s>) -> bool + Clone> {
        let root = Summing {
            choosing: Choosing::new(self.pool),
            values: self.pool.values(),
            bounds: &self.bounds,
            missing: self.sum,
        };
        let test = |state: &Summing<'s>| {
            state.bounds.admit(
                state.choosing.latest_run(),
                state.choosing.places_left(),
                state.missing,
            )
        };
        Pruned::new(root, test, "cannot reach the sum")
    }
}

/// The plain search, with what is still missing from the sum.
#[derive(Clone)]
struct Summing<'a> {
    choosing: Choosing<'a, i64>,
    values: &'a [i64],
    bounds: &'a Bounds,
    missing: i128,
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

impl Keyed for Summing<'_> {
    type Key = ((usize, usize), i128);

    fn key(&self) -> Self::Key {
        (self.choosing.latest_run(), self.missing)
    }

    fn level(&self) -> usize {
        self.prefix().len()
    }
}
