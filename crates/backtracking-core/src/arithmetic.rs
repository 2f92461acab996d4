//! Big products, which several crates need for their counts.

use itertools::Itertools;

use crate::{BigUint, LimitError, Limits};

/// Multiplies in a balanced tree, since one big product is far cheaper than many lopsided ones.
pub fn product<N: Into<BigUint>>(
    factors: impl IntoIterator<Item = N>,
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    let factors = factors.into_iter().map(|factor| Ok(factor.into()));
    let multiply = |left: Result<BigUint, _>, right: Result<BigUint, _>| {
        limits.check()?;
        Ok(left? * right?)
    };
    factors.tree_reduce(multiply).unwrap_or(Ok(BigUint::ONE))
}

/// The number of ways to choose `k` of `n` things.
pub fn binomial(n: usize, k: usize, limits: &Limits) -> Result<BigUint, LimitError> {
    let Some(left_out) = n.checked_sub(k) else { return Ok(BigUint::ZERO) };
    let k = k.min(left_out);
    Ok(product((0..k).map(|taken| n - taken), limits)? / product(1..=k, limits)?)
}

/// The memory that a number takes in a table.
pub fn number_bytes(number: &BigUint) -> usize {
    size_of::<BigUint>() + number.bits().div_ceil(64) as usize * 8
}
