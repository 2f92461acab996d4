//! Counts and ranks in a list that has results of several sizes, the shortest first.
//!
//! Up to 3 of 6 items, in no order, have 1 + 6 + 15 + 20 results. Rank 9 lies past the first 1 + 6,
//! so it is rank 2 among the pairs. Each count follows from the one before: 20 is 15 · 4 / 3.

use std::hash::Hash;

use backtracking_core::arithmetic::product;
use backtracking_core::{BigUint, LimitError, Limits, Random};

use crate::family::Selection;
use crate::order::Order;
use crate::pool::{Pool, Supply};

/// Calls `pass` with the count of each size below `end`, until it returns false. The result is the
/// size at which that happened, or `end`.
fn pass_over_sizes<O: Order>(
    pool: &Pool<impl Clone>,
    end: usize,
    limits: &Limits,
    pass: &mut dyn FnMut(&BigUint) -> bool,
) -> Result<usize, LimitError> {
    let mut count = BigUint::ZERO;
    for size in pool.length()..end {
        limits.check()?;
        if size == pool.length() || pool.supply() == Supply::Counted {
            count = O::count(&pool.shape(size), limits)?;
        } else {
            let (numerator, denominator) = O::growth(&pool.shape(size - 1));
            count = count * numerator / denominator;
        }
        if !pass(&count) {
            return Ok(size);
        }
    }
    Ok(end)
}

/// The number of results with fewer than `size` items.
fn count_below<O: Order>(
    pool: &Pool<impl Clone>,
    size: usize,
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    let mut total = BigUint::ZERO;
    pass_over_sizes::<O>(pool, size, limits, &mut |count| {
        total += count;
        true
    })?;
    Ok(total)
}

/// The number of results.
pub fn count<O: Order>(pool: &Pool<impl Clone>, limits: &Limits) -> Result<BigUint, LimitError> {
    if !pool.has_several_sizes() && !pool.is_short() {
        return O::count(&pool.shape(pool.length()), limits);
    }
    if pool.has_every_size() && !O::IS_ORDERED {
        // Each value may be taken from 0 times up to its copies, whatever the others do.
        return product(pool.copies().iter().map(|copies| copies + 1), limits);
    }
    count_below::<O>(pool, pool.sizes().end() + 1, limits)
}

/// As [`Order::small_count`].
pub fn small_count<O: Order>(pool: &Pool<impl Clone>) -> Option<u128> {
    let mut total = 0u128;
    for size in pool.sizes() {
        total = total.checked_add(O::small_count(&pool.shape(size))?)?;
    }
    Some(total)
}

/// The number of results, unless that could take long.
pub(crate) fn count_if_quick<O: Order>(
    pool: &Pool<impl Clone>,
    limits: &Limits,
) -> Result<Option<BigUint>, LimitError> {
    const LARGEST_SIZE: usize = 10_000;
    if pool.supply() != Supply::Counted && *pool.sizes().end() <= LARGEST_SIZE {
        count::<O>(pool, limits).map(Some)
    } else {
        Ok(small_count::<O>(pool).map(BigUint::from))
    }
}

/// How many results come before the first one equal to `result`, if it is one.
pub fn rank<S: Selection, T: Clone + Eq + Hash>(
    pool: &Pool<T>,
    result: &[T],
    limits: &Limits,
) -> Result<Option<BigUint>, LimitError> {
    let size = result.len();
    if !pool.sizes().contains(&size) {
        return Ok(None);
    }
    let Some(indices) = S::indices_of(pool, result) else { return Ok(None) };
    let within_its_size = S::rank(&pool.shape(size), &indices, limits)?;
    Ok(Some(count_below::<S>(pool, size, limits)? + within_its_size))
}

/// The value indices of the result at `rank`, or `None` past the end.
pub fn unrank<O: Order>(
    pool: &Pool<impl Clone>,
    rank: &BigUint,
    limits: &Limits,
) -> Result<Option<Vec<usize>>, LimitError> {
    if pool.is_short() || *rank == BigUint::ZERO {
        return Ok(pool.first());
    }
    // The last size needs no count: the rank is there or nowhere.
    let mut rank = rank.clone();
    let size = pass_over_sizes::<O>(pool, *pool.sizes().end(), limits, &mut |count| {
        let lies_beyond = rank >= *count;
        if lies_beyond {
            rank -= count;
        }
        lies_beyond
    })?;
    O::unrank(&pool.shape(size), &rank, limits)
}

/// A uniformly random result.
pub fn sample<S: Selection, T: Clone>(
    pool: &Pool<T>,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<T>>, LimitError> {
    if pool.is_short() {
        return Ok(None);
    }
    if let Some(result) = S::sample_directly(pool, random) {
        return Ok(Some(result));
    }
    // Each result has exactly one rank, so a uniform rank gives a uniform result.
    let Some(rank) = random.below_big(&count::<S>(pool, limits)?) else { return Ok(None) };
    Ok(unrank::<S>(pool, &rank, limits)?.map(|indices| pool.pick(&indices)))
}

/// Does `work` for a verb that takes no limits.
pub(crate) fn unlimited<T>(work: impl FnOnce(&Limits) -> Result<T, LimitError>) -> T {
    work(&Limits::none()).expect("there is no limit to reach")
}
