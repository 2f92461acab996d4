//! The main type. Its verbs are the same as those of `permutation`, so they are written once, in
//! the `selections` crate. This file supplies what is special to combinations.

use std::hash::Hash;
use std::ops::{ControlFlow, RangeInclusive};

use backtracking_core::Random;
use selections::{Picks, Pool, Results, Selection};

use crate::fast::rank::{self, Unordered};
use crate::fast::{slots, tail_table};
use crate::search::Choosing;
use crate::with_sum::WithSum;

/// The ways to choose K of some items, in lexicographic order of the items' positions.
///
/// Items are cloned into results, so pass references (`names.iter()`) where that is
/// slow. K = 0 gives one empty result, and K above the number of items gives none.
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

/// The iterator that owns its [`Combinations`].
///
/// # Examples
/// ```
/// use combination::{Combinations, IntoIter};
///
/// fn teams(names: Vec<String>) -> IntoIter<String> {
///     Combinations::new(names, 2).unwrap().into_iter()
/// }
/// let mut teams = teams(vec!["Ann".into(), "Bo".into(), "Cy".into()]);
/// assert_eq!(teams.next_back().unwrap(), ["Bo", "Cy"]);
/// assert_eq!(teams.count(), 2);
/// ```
pub type IntoIter<T> = Results<T, Unordered>;

// `new`, `count`, `iter`, `visit` and the other verbs.
selections::selection_methods!(
    Combinations,
    Unordered,
    opening = "# use combination::*;\nlet list = Combinations::example();",
    count = 20
);

impl Combinations<i64> {
    /// Only the results whose members add up to `sum`.
    pub fn with_sum(&self, sum: i128) -> WithSum<'_> {
        self.with_sum_in(sum..=sum, |&number| number)
    }
}

impl<T: Clone> Combinations<T> {
    /// Only the results whose items' amounts add up to one of `sums`. Give money in cents.
    ///
    /// # Examples
    /// ```
    /// use combination::{Combinations, Limits};
    ///
    /// let invoices = [("March", 1999), ("April", 450), ("May", 1250), ("June", 800)];
    /// let all = Combinations::with_sizes(invoices, ..)?;
    /// let paid = all.with_sum_in(2790..=2800, |invoice| invoice.1).solve(&Limits::default())?;
    /// assert_eq!(paid, Some(vec![("March", 1999), ("June", 800)]));
    /// # Ok::<(), combination::LimitError>(())
    /// ```
    pub fn with_sum_in(
        &self,
        sums: RangeInclusive<i128>,
        amount: impl FnMut(&T) -> i64,
    ) -> WithSum<'_, T> {
        WithSum::new(&self.pool, self.pool.values().iter().map(amount).collect(), sums)
    }
}

impl Selection for Unordered {
    fn search<T: Clone>(pool: &Pool<T>, sizes: RangeInclusive<usize>) -> impl Picks<Item = T> {
        Choosing::new(pool, sizes)
    }

    fn indices_of<T: Clone + Eq + Hash>(pool: &Pool<T>, result: &[T]) -> Option<Vec<usize>> {
        rank::locate(pool, result)
    }

    fn sample_directly<T: Clone>(pool: &Pool<T>, random: &mut Random) -> Option<Vec<T>> {
        slots::sample(pool, random)
    }

    #[inline]
    fn visit_quickly<T: Clone, B>(
        values: &[T],
        size: usize,
        start: Option<&[usize]>,
        visitor: &mut impl FnMut(&[T], usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        tail_table::visit(values, size, start, visitor)
    }
}
