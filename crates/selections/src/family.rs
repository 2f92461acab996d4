//! The trait that permutations and combinations implement: what differs between the two.

use std::hash::Hash;
use std::ops::{ControlFlow, RangeInclusive};

use backtracking_core::Random;

use crate::order::Order;
use crate::pool::Pool;
use crate::pruned::Picks;

/// A way to pick some of a pool's items. Its [`Order`] needs only their numbers, and these methods
/// need the items themselves. Code that serves both lists is generic over this.
pub trait Selection: Order {
    /// The plain search for results of these sizes, at its root.
    fn search<T: Clone>(pool: &Pool<T>, sizes: RangeInclusive<usize>) -> impl Picks<Item = T>;

    /// The value indices of the first result that equals `result`, whose size is one of the list's.
    fn indices_of<T: Clone + Eq + Hash>(pool: &Pool<T>, result: &[T]) -> Option<Vec<usize>>;

    /// A uniformly random result, if this pool has a shorter way to one than a random rank.
    /// The pool is not short.
    fn sample_directly<T: Clone>(pool: &Pool<T>, random: &mut Random) -> Option<Vec<T>>;

    /// Visits the results of one `size`, which is not 0, from the value indices `start` on or else
    /// from the first. Each of the `values` may be used once.
    fn visit_quickly<T: Clone, B>(
        values: &[T],
        size: usize,
        start: Option<&[usize]>,
        visitor: &mut impl FnMut(&[T], usize) -> ControlFlow<B>,
    ) -> ControlFlow<B>;
}
