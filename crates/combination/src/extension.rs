//! The lists as methods of any iterator.

use std::ops::RangeBounds;

use selections::Pool;

use crate::arrays::Arrays;
use crate::combinations::IntoIter;

/// Chooses among the items of any iterator. The names differ from those of itertools, so both can be in scope.
///
/// Each method first collects all the items, so the iterator must end.
///
/// # Examples
/// ```
/// use combination::Subsets;
///
/// assert_eq!((1..=4).subsets(2).last(), Some(vec![3, 4]));
/// assert_eq!((1..=4).subsets_of_sizes(..).count(), 16);
/// assert_eq!((1..=4).array_subsets().last(), Some([3, 4]));
/// ```
pub trait Subsets: Iterator<Item: Clone> + Sized {
    /// The results of [`Combinations::new`](crate::Combinations::new).
    #[inline]
    fn subsets(self, k: usize) -> IntoIter<Self::Item> {
        self.subsets_of_sizes(k..=k)
    }

    /// The results of [`Combinations::with_sizes`](crate::Combinations::with_sizes).
    #[inline]
    fn subsets_of_sizes(self, sizes: impl RangeBounds<usize>) -> IntoIter<Self::Item> {
        IntoIter::new(Pool::of_any_number(self.collect(), sizes))
    }

    /// The results of `K` items, as [`Arrays`].
    #[inline]
    fn array_subsets<'a, const K: usize>(self) -> Arrays<'a, Self::Item, K> {
        Arrays::new(self.collect::<Vec<_>>())
    }
}

impl<I: Iterator<Item: Clone>> Subsets for I {}
