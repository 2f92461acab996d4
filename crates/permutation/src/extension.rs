//! The lists as methods of any iterator.

use std::ops::RangeBounds;

use selections::Pool;

use crate::arrays::Arrays;
use crate::permutations::IntoIter;

/// Lines up the items of any iterator. The names differ from those of itertools, so both can be in scope.
///
/// Each method first collects all the items, so the iterator must end.
///
/// # Examples
/// ```
/// use permutation::Arrangements;
///
/// assert_eq!((1..=4).arrangements(2).last(), Some(vec![4, 3]));
/// assert_eq!((1..=4).arrangements_of_sizes(..).count(), 65);
/// assert_eq!((1..=4).array_arrangements().last(), Some([4, 3]));
/// ```
pub trait Arrangements: Iterator<Item: Clone> + Sized {
    /// The results of [`Permutations::new`](crate::Permutations::new).
    #[inline]
    fn arrangements(self, k: usize) -> IntoIter<Self::Item> {
        self.arrangements_of_sizes(k..=k)
    }

    /// The results of [`Permutations::with_sizes`](crate::Permutations::with_sizes).
    #[inline]
    fn arrangements_of_sizes(self, sizes: impl RangeBounds<usize>) -> IntoIter<Self::Item> {
        IntoIter::new(Pool::of_any_number(self.collect(), sizes))
    }

    /// The results of `K` items, as [`Arrays`].
    #[inline]
    fn array_arrangements<'a, const K: usize>(self) -> Arrays<'a, Self::Item, K> {
        Arrays::new(self.collect::<Vec<_>>())
    }
}

impl<I: Iterator<Item: Clone>> Arrangements for I {}
