//! A stretch of permutations or combinations.

use std::fmt::Display;
use std::hash::Hash;
use std::ops::ControlFlow;

use backtracking_core::{BigUint, LimitError, Limits, Random, Steps};
use combination::Combinations;
use permutation::Permutations;
use selections::{Selection, Supply};

/// Some consecutive results of a list with ranks.
pub(super) struct Selections<'a> {
    /// The different items. A result is a list of indices into these.
    pub(super) items: &'a [&'a str],
    /// What stands between items in text.
    pub(super) separator: &'a str,
    pub(super) list: List<u32>,
    /// How many results come before the first.
    pub(super) start: BigUint,
    pub(super) most: u64,
}

impl Selections<'_> {
    /// The items, if the list is every order of them all.
    pub(super) fn all_orders_of(&self) -> Option<&[u32]> {
        let List::Ordered(list) = &self.list else { return None };
        let pool = list.pool();
        let takes_all = pool.sizes() == (pool.items().len()..=pool.items().len());
        (pool.supply() == Supply::Once && takes_all).then(|| pool.items())
    }

    /// Calls `visitor` with each result, until it breaks. It also learns how many leading places
    /// are sure to be as in its previous call.
    #[inline]
    pub(super) fn visit<B>(
        &self,
        limits: &Limits,
        mut visitor: impl FnMut(&[u32], usize) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let mut left = self.most;
        let flow = self.list.visit_from(
            &self.start,
            limits,
            #[inline(always)]
            |result, unchanged| {
                let Some(fewer) = left.checked_sub(1) else { return ControlFlow::Break(None) };
                left = fewer;
                visitor(result, unchanged).map_break(Some)
            },
        )?;
        Ok(flow.break_value().flatten().map_or(ControlFlow::Continue(()), ControlFlow::Break))
    }
}

/// Either library's list.
pub(super) enum List<T> {
    Ordered(Permutations<T>),
    Unordered(Combinations<T>),
}

/// Makes the same call on whichever list it is.
macro_rules! either {
    ($list:expr, $method:ident($($argument:expr),*)) => {
        match $list {
            List::Ordered(list) => list.$method($($argument),*),
            List::Unordered(list) => list.$method($($argument),*),
        }
    };
}

impl<T: Copy + Eq + Hash + Display> List<T> {
    pub(super) fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        either!(self, count(limits))
    }

    pub(super) fn sample(
        &self,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Vec<T>>, LimitError> {
        either!(self, sample(random, limits))
    }

    pub(super) fn rank(
        &self,
        result: &[T],
        limits: &Limits,
    ) -> Result<Option<BigUint>, LimitError> {
        either!(self, rank(result, limits))
    }

    pub(super) fn steps(&self) -> Steps<'_> {
        either!(self, steps())
    }

    #[inline]
    fn visit_from<B>(
        &self,
        rank: &BigUint,
        limits: &Limits,
        visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        either!(self, visit_from(rank, limits, visitor))
    }
}
