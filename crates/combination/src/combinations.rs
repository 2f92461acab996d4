//! The public face of the crate.

use std::fmt::Display;
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use backtracking_core::selection::{self, Picks, Pool, Pruned, Ranked, Supply};
use backtracking_core::{BigUint, LimitError, Limits, Random, Trace};
use itertools::Itertools;
#[cfg(feature = "rayon")]
use rayon::iter::ParallelIterator;

use crate::WithSum;
use crate::fast::odometer::Cursor;
use crate::fast::{rank, tail_table};
use crate::search::Choosing;

/// The ways to choose K of some items, in lexicographic order of the items' positions.
///
/// Items are copied into results, so pass references (`names.iter()`) or indices where they are
/// not `Copy`. K = 0 gives one empty result, and K above the number of items gives none.
#[derive(Debug, Clone)]
pub struct Combinations<T> {
    pool: Pool<T>,
}

impl<T: Copy> Combinations<T> {
    /// `k` of `items`. Fails if there are more than [`MAX_ITEMS`](crate::MAX_ITEMS) items.
    pub fn new(items: impl IntoIterator<Item = T>, k: usize) -> Result<Self, LimitError> {
        Pool::new(items, k).map(|pool| Self { pool })
    }

    /// Takes equal items as one value, so that each result appears once. Values are ordered by
    /// first appearance, and a result's members stand in that order.
    #[must_use]
    pub fn distinct(self) -> Self
    where
        T: Eq + Hash,
    {
        Self { pool: self.pool.distinct() }
    }

    /// Lets an item be taken any number of times. Fails if K is above [`MAX_ITEMS`](crate::MAX_ITEMS).
    pub fn with_repetition(self) -> Result<Self, LimitError> {
        self.pool.with_repetition().map(|pool| Self { pool })
    }

    /// The number of results.
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        rank::count(&self.pool, limits)
    }

    /// Calls `visitor` with each result, until it breaks. Nothing is allocated per result.
    #[inline]
    pub fn visit<B>(&self, mut visitor: impl FnMut(&[T]) -> ControlFlow<B>) -> ControlFlow<B> {
        self.visit_at(self.pool.first(), |result, _| visitor(result))
    }

    /// Like [`visit`](Self::visit), from the result with this rank on. `limits` bound the jump.
    ///
    /// The visitor also learns how many leading places are sure to be as in its previous call, so
    /// that it can keep the work that it did on them.
    #[inline]
    pub fn visit_from<B>(
        &self,
        rank: &BigUint,
        limits: &Limits,
        visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        Ok(self.visit_at(rank::unrank(&self.pool, rank, limits)?, visitor))
    }

    #[inline]
    fn visit_at<B>(
        &self,
        start: Option<Vec<usize>>,
        visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match start {
            None => ControlFlow::Continue(()),
            Some(start) if self.pool.supply() == Supply::Once && !start.is_empty() => {
                tail_table::visit(self.pool.values(), start, visitor)
            }
            Some(start) => Cursor::new(&self.pool, start).visit(visitor),
        }
    }

    /// Visits the results whose every non-empty prefix passes `test`. A refused prefix costs
    /// nothing below it.
    pub fn visit_pruned<B>(
        &self,
        mut test: impl FnMut(&[T]) -> bool,
        limits: &Limits,
        mut visitor: impl FnMut(&[T]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let mut search = Pruned::new(Choosing::new(&self.pool), |state| test(state.prefix()), "");
        backtracking_core::visit(&mut search, limits, |found, _| visitor(found.state().prefix()))
    }

    /// The results as vectors. `nth` and `skip` jump.
    pub fn iter(&self) -> impl FusedIterator<Item = Vec<T>> {
        selection::iter(List(&self.pool))
    }

    /// The results on rayon's threads. It is unindexed, but `collect` and `find_first` keep the order.
    #[cfg(feature = "rayon")]
    pub fn par_iter(&self) -> impl ParallelIterator<Item = Vec<T>>
    where
        T: Send + Sync,
    {
        selection::par_iter(List(&self.pool))
    }

    /// How many results come before the first one equal to `result`, if it is one.
    pub fn rank(&self, result: &[T], limits: &Limits) -> Result<Option<BigUint>, LimitError>
    where
        T: Eq + Hash,
    {
        let indices = rank::locate(&self.pool, result);
        indices.map(|indices| rank::rank(&self.pool, &indices, limits)).transpose()
    }

    /// The result that has `rank` results before it, if there are that many.
    pub fn unrank(&self, rank: &BigUint, limits: &Limits) -> Result<Option<Vec<T>>, LimitError> {
        Ok(rank::unrank(&self.pool, rank, limits)?.map(|indices| self.pool.pick(&indices)))
    }

    /// A uniformly random result, if there is any.
    pub fn sample(
        &self,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Vec<T>>, LimitError> {
        if self.pool.is_short() || self.pool.supply() == Supply::Counted {
            let rank = random.below_big(&self.count(limits)?);
            return rank.map_or(Ok(None), |rank| self.unrank(&rank, limits));
        }
        let spread = rank::Spread::of(&self.pool);
        let slots = random.distinct(self.pool.length(), spread.slots).into_iter().sorted();
        Ok(Some(self.pool.pick(&spread.indices(slots))))
    }

    /// The first `most_steps` steps of the plain search. A choice is marked with its item's index,
    /// counted among the different values if [`distinct`](Self::distinct) was called.
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError>
    where
        T: Display,
    {
        let mut search = Pruned::new(Choosing::new(&self.pool), |_| true, "");
        backtracking_core::trace(&mut search, most_steps, limits)
    }
}

impl Combinations<i64> {
    /// Only the results whose members add up to `sum`.
    pub fn with_sum(&self, sum: i128) -> WithSum<'_> {
        WithSum::new(&self.pool, sum)
    }
}

struct List<'a, T>(&'a Pool<T>);

impl<'a, T: Copy> Ranked for List<'a, T> {
    type Cursor = Cursor<'a, T>;

    fn total(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        rank::count(self.0, limits)
    }

    fn cursor(&self, rank: &BigUint, limits: &Limits) -> Result<Option<Self::Cursor>, LimitError> {
        Ok(rank::unrank(self.0, rank, limits)?.map(|start| Cursor::new(self.0, start)))
    }
}
