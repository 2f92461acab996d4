//! The main type. Its verbs are the same as those of `combination`, so they are written once, in
//! the `selections` crate. This file supplies what is special to permutations.

use std::hash::Hash;
use std::ops::{ControlFlow, RangeInclusive};

use backtracking_core::Random;
use selections::{Picks, Pool, Results, Selection};

use crate::derangements::Derangements;
use crate::fast::rank::{self, Ordered};
use crate::fast::{shuffle, unrolled};
use crate::search::Arranging;

/// The ways to line up K of some items, in lexicographic order of the items' positions.
///
/// Items are cloned into results, so pass references (`names.iter()`) where that is
/// slow. K = 0 gives one empty result, and K above the number of items gives none.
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

/// The iterator that owns its [`Permutations`].
///
/// # Examples
/// ```
/// use permutation::{IntoIter, Permutations};
///
/// fn seatings(names: Vec<String>) -> IntoIter<String> {
///     Permutations::new(names, 2).unwrap().into_iter()
/// }
/// let mut seatings = seatings(vec!["Ann".into(), "Bo".into(), "Cy".into()]);
/// assert_eq!(seatings.next_back().unwrap(), ["Cy", "Bo"]);
/// assert_eq!(seatings.count(), 5);
/// ```
pub type IntoIter<T> = Results<T, Ordered>;

// `new`, `count`, `iter`, `visit` and the other verbs.
selections::selection_methods!(
    Permutations,
    Ordered,
    opening = "# use permutation::*;\nlet list = Permutations::example();",
    count = 120
);

impl<T: Clone + Eq + Hash> Permutations<T> {
    /// Only the results that have, at no place, the value that the input has there.
    pub fn derangements(&self) -> Derangements<'_, T> {
        Derangements::new(&self.pool)
    }
}

impl Selection for Ordered {
    fn search<T: Clone>(pool: &Pool<T>, sizes: RangeInclusive<usize>) -> impl Picks<Item = T> {
        Arranging::new(pool, sizes)
    }

    fn indices_of<T: Clone + Eq + Hash>(pool: &Pool<T>, result: &[T]) -> Option<Vec<usize>> {
        rank::locate(pool, result)
    }

    fn sample_directly<T: Clone>(pool: &Pool<T>, random: &mut Random) -> Option<Vec<T>> {
        shuffle::sample(pool, random)
    }

    #[inline]
    fn visit_quickly<T: Clone, B>(
        values: &[T],
        size: usize,
        start: Option<&[usize]>,
        visitor: &mut impl FnMut(&[T], usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        unrolled::visit(values, size, start, visitor)
    }
}
