//! The main type. Its verbs are the same as those of `combination`, so they are written once, in
//! the core's `selection` module. This file supplies what is special to permutations.

use std::hash::Hash;
use std::ops::ControlFlow;

use backtracking_core::selection::{Picks, Pool, Selection};
use backtracking_core::{BigUint, LimitError, Limits, Random};

use crate::derangements::Derangements;
use crate::fast::{odometer, rank, shuffle, small_count, unrolled};
use crate::search::Arranging;

/// The ways to line up K of some items, in lexicographic order of the items' positions.
///
/// Items are copied into results, so pass references (`names.iter()`) or indices where they are
/// not `Copy`. K = 0 gives one empty result, and K above the number of items gives none.
///
/// # Examples
/// ```
/// use permutation::Permutations;
///
/// let pairs: Permutations<char> = "2 of a b c".parse()?;
/// assert_eq!(Vec::from_iter(pairs.iter().map(String::from_iter)), ["ab", "ac", "ba", "bc", "ca", "cb"]);
///
/// let all: Permutations<u32> = "10 20 30".parse()?;
/// assert_eq!(all.iter().last(), Some(vec![30, 20, 10]));
/// # Ok::<(), permutation::ParseError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Permutations<T> {
    pool: Pool<T>,
}

// `new`, `count`, `iter`, `visit` and the other verbs.
backtracking_core::selection_methods!(
    Permutations,
    opening = "# use permutation::*;\nlet list = Permutations::example();",
    count = 120
);

impl<T: Copy + Eq + Hash> Permutations<T> {
    /// Only the results that have, at no place, the value that the input has there.
    pub fn derangements(&self) -> Derangements<'_, T> {
        Derangements::new(&self.pool)
    }
}

#[doc(hidden)]
impl<T: Copy> Selection for Permutations<T> {
    type Item = T;
    type Of<U: Copy> = Permutations<U>;
    type Odometer = odometer::Unused;
    const IS_ORDERED: bool = true;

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
        Arranging::new(&self.pool)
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
        shuffle::sample(&self.pool, random)
    }

    #[inline]
    fn visit_quickly<B>(
        &self,
        start: Vec<usize>,
        visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        unrolled::visit(self.pool.values(), &start, visitor)
    }
}
