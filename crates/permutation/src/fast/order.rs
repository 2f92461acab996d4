//! Hands the arithmetic of `rank.rs` and `small_count.rs` to the core, which builds the verbs on it.

use backtracking_core::selection::{Order, Shape, Supply};
use backtracking_core::{BigUint, LimitError, Limits};

use super::odometer::Unused;
use super::{rank, small_count};

/// The order of permutations.
#[derive(Debug, Clone, Copy)]
pub struct Ordered;

impl Order for Ordered {
    type Odometer = Unused;
    const IS_ORDERED: bool = true;

    fn count(shape: &Shape, limits: &Limits) -> Result<BigUint, LimitError> {
        rank::count(shape, limits)
    }

    fn small_count(shape: &Shape) -> Option<u128> {
        small_count::count(shape)
    }

    fn growth(shape: &Shape) -> (usize, usize) {
        // Each result goes on with any value that it has not used up.
        let used_up = if shape.supply() == Supply::Unlimited { 0 } else { shape.length() };
        (shape.values().len() - used_up, 1)
    }

    fn rank(shape: &Shape, indices: &[usize], limits: &Limits) -> Result<BigUint, LimitError> {
        rank::rank(shape, indices, limits)
    }

    fn unrank(
        shape: &Shape,
        rank: &BigUint,
        limits: &Limits,
    ) -> Result<Option<Vec<usize>>, LimitError> {
        rank::unrank(shape, rank, limits)
    }
}
