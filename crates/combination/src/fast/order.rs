//! Hands the arithmetic of `rank.rs` and `small_count.rs` to the core, which builds the verbs on it.

use backtracking_core::selection::{Order, Shape, Supply};
use backtracking_core::{BigUint, LimitError, Limits};

use super::{rank, small_count};
use crate::stock::Stock;

/// The order of combinations.
#[derive(Debug, Clone, Copy)]
pub struct Unordered;

impl Order for Unordered {
    type Odometer = Stock;
    const IS_ORDERED: bool = false;

    fn count(shape: &Shape, limits: &Limits) -> Result<BigUint, LimitError> {
        rank::count(shape, limits)
    }

    fn small_count(shape: &Shape) -> Option<u128> {
        small_count::count(shape)
    }

    fn growth(shape: &Shape) -> (usize, usize) {
        // These are the ratios of neighbouring binomials.
        let (values, k) = (shape.values().len(), shape.length());
        (if shape.supply() == Supply::Unlimited { values + k } else { values - k }, k + 1)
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
