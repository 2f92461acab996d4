//! The steps and the arithmetic that set permutations apart from combinations, for results of one size.

use std::fmt::Debug;

use backtracking_core::{BigUint, LimitError, Limits};

use crate::pool::Shape;

/// The rule that turns one result's value indices into the next one's, or into those before.
pub trait Odometer: Clone + Debug + Send + Sync {
    /// The state that goes with `indices`.
    fn new(shape: &Shape, indices: &[usize]) -> Self;

    /// Steps `indices` and returns the first place that changed, or `None` after the last result.
    fn advance(&mut self, indices: &mut [usize]) -> Option<usize>;

    /// The value indices of the last result.
    fn last(shape: &Shape) -> Vec<usize>;

    /// Steps `indices` back, unless they are the first result's.
    fn retreat(&mut self, indices: &mut [usize]) -> bool;
}

/// How a list is counted and ranked. A result is given by its value indices. No shape is short,
/// since `sizes.rs` asks only about sizes that have results.
pub trait Order {
    /// The step from one result to the next.
    type Odometer: Odometer;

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
