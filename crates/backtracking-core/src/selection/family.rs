//! The trait that `Permutations` and `Combinations` implement: what differs between the two, and
//! then every verb, written once on top of that.

use std::fmt::Display;
use std::hash::Hash;
use std::ops::ControlFlow;

use super::cursor::{Cursor, Odometer};
use super::pool::{Pool, Supply};
use super::pruned::{Picks, Pruned};
use super::ranked::Ranked;
use crate::{BigUint, LimitError, Limits, Random, Trace};

/// A list of the ways to pick K of some items. Code that serves both lists is generic over this.
///
/// The verbs mean what the inherent methods of the same names do, which document them.
pub trait Selection: Sized {
    /// The type of the items.
    type Item: Copy;

    /// The same kind of list, of other items.
    type Of<U: Copy>: Selection<Item = U>;

    /// The step from one result to the next.
    type Odometer: Odometer;

    /// Whether the same items in another order are another result.
    const IS_ORDERED: bool;

    /// The list that picks from `pool`.
    fn from_pool(pool: Pool<Self::Item>) -> Self;

    /// What the list picks from.
    fn pool(&self) -> &Pool<Self::Item>;

    /// Gives the pool back.
    fn into_pool(self) -> Pool<Self::Item>;

    /// The plain search, at its root.
    fn search(&self) -> impl Picks<Item = Self::Item>;

    /// The number of results.
    fn count(&self, limits: &Limits) -> Result<BigUint, LimitError>;

    /// The number of results, found quickly whatever the pool. `None` means more than 2¹⁰⁰.
    fn small_count(&self) -> Option<u128>;

    /// The value indices of the first result that equals `result`, if there is one.
    fn indices_of(&self, result: &[Self::Item]) -> Option<Vec<usize>>
    where
        Self::Item: Eq + Hash;

    /// The rank of the result that has these value indices.
    fn rank_of(&self, indices: &[usize], limits: &Limits) -> Result<BigUint, LimitError>;

    /// The value indices of the result at `rank`, or `None` past the end.
    fn indices_at(&self, rank: &BigUint, limits: &Limits)
    -> Result<Option<Vec<usize>>, LimitError>;

    /// A uniformly random result, if this pool has a shorter way to one than a random rank.
    /// The pool is not short.
    fn sample_directly(&self, random: &mut Random) -> Option<Vec<Self::Item>>;

    /// Visits from the value indices `start` on. The supply is [`Supply::Once`], and K is not 0.
    fn visit_quickly<B>(
        &self,
        start: Vec<usize>,
        visitor: impl FnMut(&[Self::Item], usize) -> ControlFlow<B>,
    ) -> ControlFlow<B>;

    // Everything from here on is the same for both lists.

    /// `k` of `items`.
    fn new(items: impl IntoIterator<Item = Self::Item>, k: usize) -> Result<Self, LimitError> {
        Pool::new(items, k).map(Self::from_pool)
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

    /// The first result.
    fn solve(&self, limits: &Limits) -> Result<Option<Vec<Self::Item>>, LimitError> {
        limits.check()?;
        self.unrank(&BigUint::ZERO, limits)
    }

    /// Calls `visitor` with each result.
    #[inline]
    fn visit<B>(&self, mut visitor: impl FnMut(&[Self::Item]) -> ControlFlow<B>) -> ControlFlow<B> {
        visit_at(
            self,
            self.pool().first(),
            #[inline(always)]
            |result, _| visitor(result),
        )
    }

    /// Calls `visitor` with each result from `rank` on, and with the number of unchanged places.
    #[inline]
    fn visit_from<B>(
        &self,
        rank: &BigUint,
        limits: &Limits,
        visitor: impl FnMut(&[Self::Item], usize) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let start = self.indices_at(rank, limits)?;
        Ok(visit_at(self, start, visitor))
    }

    /// Visits the results whose every non-empty prefix passes `test`.
    fn visit_pruned<B>(
        &self,
        mut test: impl FnMut(&[Self::Item]) -> bool,
        limits: &Limits,
        mut visitor: impl FnMut(&[Self::Item]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let mut search = Pruned::with_reason(self.search(), |state| test(state.prefix()), None);
        crate::visit(&mut search, limits, |found, _| visitor(found.state().prefix()))
    }

    /// How many results come before the first one equal to `result`.
    fn rank(&self, result: &[Self::Item], limits: &Limits) -> Result<Option<BigUint>, LimitError>
    where
        Self::Item: Eq + Hash,
    {
        let Some(indices) = self.indices_of(result) else { return Ok(None) };
        self.rank_of(&indices, limits).map(Some)
    }

    /// The result that has `rank` results before it.
    fn unrank(
        &self,
        rank: &BigUint,
        limits: &Limits,
    ) -> Result<Option<Vec<Self::Item>>, LimitError> {
        let indices = self.indices_at(rank, limits)?;
        Ok(indices.map(|indices| self.pool().pick(&indices)))
    }

    /// A uniformly random result.
    fn sample(
        &self,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Vec<Self::Item>>, LimitError> {
        if self.pool().is_short() {
            return Ok(None);
        }
        if let Some(result) = self.sample_directly(random) {
            return Ok(Some(result));
        }
        // Each result has exactly one rank, so a uniform rank gives a uniform result.
        let Some(rank) = random.below_big(&self.count(limits)?) else { return Ok(None) };
        self.unrank(&rank, limits)
    }

    /// The first `most_steps` steps of the plain search.
    fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError>
    where
        Self::Item: Display,
    {
        let mut search = Pruned::with_reason(self.search(), |_| true, None);
        crate::trace(&mut search, most_steps, limits)
    }
}

/// Visits from the result with the value indices `start`, by the quickest way that the pool allows.
#[inline]
fn visit_at<S: Selection, B>(
    list: &S,
    start: Option<Vec<usize>>,
    visitor: impl FnMut(&[S::Item], usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let Some(start) = start else { return ControlFlow::Continue(()) };
    if list.pool().supply() == Supply::Once && !start.is_empty() {
        list.visit_quickly(start, visitor)
    } else {
        Cursor::<_, S::Odometer>::new(list.pool(), start).visit(visitor)
    }
}

/// This gives every selection its `iter` and its `par_iter`.
impl<'a, S: Selection> Ranked for &'a S {
    type Cursor = Cursor<'a, S::Item, S::Odometer>;

    fn total(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        self.count(limits)
    }

    fn total_for_hint(&self) -> Option<BigUint> {
        Some(self.small_count().unwrap_or(u128::MAX).into())
    }

    fn cursor(&self, rank: &BigUint, limits: &Limits) -> Result<Option<Self::Cursor>, LimitError> {
        let start = self.indices_at(rank, limits)?;
        Ok(start.map(|start| Cursor::new(self.pool(), start)))
    }
}
