//! The main type. Its verbs are the same as those of `permutation`, so they are written once, in
//! the core's `selection` module. This file supplies what is special to combinations.

use std::hash::Hash;
use std::ops::ControlFlow;

use backtracking_core::selection::{Picks, Pool, Selection};
use backtracking_core::{BigUint, LimitError, Limits, Random};

use crate::fast::{rank, slots, small_count, tail_table};
use crate::search::Choosing;
use crate::stock::Stock;
use crate::with_sum::WithSum;

/// The ways to choose K of some items, in lexicographic order of the items' positions.
///
/// Items are copied into results, so pass references (`names.iter()`) or indices where they are
/// not `Copy`. K = 0 gives one empty result, and K above the number of items gives none.
///
/// # Examples
/// ```
/// use combination::Combinations;
///
/// let pairs: Combinations<char> = "2 of a b c".parse()?;
/// assert_eq!(Vec::from_iter(pairs.iter().map(String::from_iter)), ["ab", "ac", "bc"]);
/// # Ok::<(), combination::ParseError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Combinations<T> {
    pool: Pool<T>,
}

// `new`, `count`, `iter`, `visit` and the other verbs.
backtracking_core::selection_methods!(
    Combinations,
    opening = "# use combination::*;\nlet list = Combinations::example();",
    count = 20
);

impl Combinations<i64> {
    /// Only the results whose members add up to `sum`.
    pub fn with_sum(&self, sum: i128) -> WithSum<'_> {
        WithSum::new(&self.pool, sum)
    }
}

#[doc(hidden)]
impl<T: Copy> Selection for Combinations<T> {
    type Item = T;
    type Of<U: Copy> = Combinations<U>;
    type Odometer = Stock;
    const IS_ORDERED: bool = false;

    fn from_pool(pool: Pool<T>) -> Self {
        Self { pool }
    }

    fn pool(&self) -> &Pool<T> {
        &self.pool
    }

    fn into_pool(self) -> Pool<T> {
        self.pool
    }

    fn search(&self) -> impl Picks<Item = T> {
        Choosing::new(&self.pool)
    }

    fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        rank::count(&self.pool, limits)
    }

    fn small_count(&self) -> Option<u128> {
        small_count::count(&self.pool)
    }

    fn indices_of(&self, result: &[T]) -> Option<Vec<usize>>
    where
        T: Eq + Hash,
    {
        rank::locate(&self.pool, result)
    }

    fn rank_of(&self, indices: &[usize], limits: &Limits) -> Result<BigUint, LimitError> {
        rank::rank(&self.pool, indices, limits)
    }

    fn indices_at(
        &self,
        rank: &BigUint,
        limits: &Limits,
    ) -> Result<Option<Vec<usize>>, LimitError> {
        rank::unrank(&self.pool, rank, limits)
    }

    fn sample_directly(&self, random: &mut Random) -> Option<Vec<T>> {
        slots::sample(&self.pool, random)
    }

    #[inline]
    fn visit_quickly<B>(
        &self,
        start: Vec<usize>,
        visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        tail_table::visit(self.pool.values(), start, visitor)
    }
}
