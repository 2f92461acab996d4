//! The arithmetic that sets permutations apart from combinations, for results of one size.

use std::fmt::Debug;

use super::cursor::Reversible;
use super::pool::Shape;
use crate::{BigUint, LimitError, Limits};

/// How a list is counted and ranked. A result is given by its value indices.
pub trait Order {
    /// The step from one result to the next.
    type Odometer: Reversible + Clone + Debug + Send + Sync;

    /// Whether the same items in another order are another result.
    const IS_ORDERED: bool;

    /// The number of results.
    fn count(shape: &Shape, limits: &Limits) -> Result<BigUint, LimitError>;

    /// The number of results, found quickly whatever the pool. `None` means more than 2⁹⁰.
    fn small_count(shape: &Shape) -> Option<u128>;

    /// The fraction by which the count grows for results of one item more, where the supply is not
    /// counted.
    fn growth(shape: &Shape) -> (usize, usize);

    /// How many results come before this one.
    fn rank(shape: &Shape, indices: &[usize], limits: &Limits) -> Result<BigUint, LimitError>;

    /// The result at `rank`, or `None` past the end.
    fn unrank(
        shape: &Shape,
        rank: &BigUint,
        limits: &Limits,
    ) -> Result<Option<Vec<usize>>, LimitError>;
}
