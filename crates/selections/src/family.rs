//! The trait that `Permutations` and `Combinations` implement: what differs between the two.

use std::hash::Hash;
use std::ops::{ControlFlow, RangeBounds, RangeInclusive};

use backtracking_core::{LimitError, Random};

use crate::order::Order;
use crate::pool::Pool;
use crate::pruned::Picks;

/// A list of the ways to pick some of its items. Code that serves both lists is generic over this.
pub trait Selection: Sized {
    /// The type of the items.
    type Item: Clone;

    /// How its results are counted and ranked.
    type Order: Order;

    /// The list that picks from `pool`.
    fn from_pool(pool: Pool<Self::Item>) -> Self;

    /// What the list picks from.
    fn pool(&self) -> &Pool<Self::Item>;

    /// Gives the pool back.
    fn into_pool(self) -> Pool<Self::Item>;

    /// The plain search for results of these sizes, at its root.
    fn search(&self, sizes: RangeInclusive<usize>) -> impl Picks<Item = Self::Item>;

    /// The value indices of the first result that equals `result`, whose size is one of the list's.
    fn indices_of(&self, result: &[Self::Item]) -> Option<Vec<usize>>
    where
        Self::Item: Eq + Hash;

    /// A uniformly random result, if this pool has a shorter way to one than a random rank.
    /// The pool is not short.
    fn sample_directly(&self, random: &mut Random) -> Option<Vec<Self::Item>>;

    /// Visits the results of one `size`, which is not 0, from the value indices `start` on or else
    /// from the first. The supply is [`Once`](crate::Supply::Once).
    fn visit_quickly<B>(
        &self,
        size: usize,
        start: Option<&[usize]>,
        visitor: &mut impl FnMut(&[Self::Item], usize) -> ControlFlow<B>,
    ) -> ControlFlow<B>;

    // Making a list is the same for both.

    /// Any of these `sizes` of `items`.
    #[inline]
    fn with_sizes(
        items: impl IntoIterator<Item = Self::Item>,
        sizes: impl RangeBounds<usize>,
    ) -> Result<Self, LimitError> {
        Pool::with_sizes(items, sizes).map(Self::from_pool)
    }

    /// Takes equal items as one value.
    #[must_use]
    fn distinct(self) -> Self
    where
        Self::Item: Eq + Hash,
    {
        Self::from_pool(self.into_pool().distinct())
    }

    /// Lets an item be taken any number of times.
    fn with_repetition(self) -> Result<Self, LimitError> {
        self.into_pool().with_repetition().map(Self::from_pool)
    }
}
