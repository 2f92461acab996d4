//! A rank is a number whose digits are the choices, one for each place.
//!
//! For 3 of 1..6 the places have 6, 5 and 4 choices: these are the *radices*, and the count is their
//! product. The *digit* of a place is the number of unused items that it passes over. In `3 2 6`, the
//! 3 passes over 1 and 2, the 2 over 1, and the 6 over 1, 4 and 5. So the digits are 2, 1 and 3, and
//! the rank is (2·5 + 1)·4 + 3 = 47. Dividing by the radices leads back.
//!
//! Besides the arithmetic of `radix.rs`, each place costs one removal from a list of N items. With equal
//! items, the choices depend on the earlier places, and `multiset.rs` takes over.

use std::collections::VecDeque;
use std::hash::Hash;
use std::iter::repeat_n;

use backtracking_core::arithmetic::product;
use backtracking_core::{BigUint, LimitError, Limits};
use rustc_hash::FxHashMap;
use selections::{Order, Pool, Shape, Supply};

use super::odometer::Unused;
use super::{multiset, radix, small_count};

/// How many choices each place has, where that does not depend on the earlier choices.
pub(super) fn radices(pool: &Shape) -> Vec<usize> {
    let values = pool.values().len();
    match pool.supply() {
        Supply::Unlimited => vec![values; pool.length()],
        _ => (0..pool.length()).map(|place| values - place).collect(),
    }
}

/// The order of permutations.
#[derive(Debug, Clone, Copy)]
pub struct Ordered;

impl Order for Ordered {
    type Odometer = Unused;
    const IS_ORDERED: bool = true;

    fn count(pool: &Shape, limits: &Limits) -> Result<BigUint, LimitError> {
        match pool.supply() {
            Supply::Counted => multiset::count(pool.copies(), pool.length(), limits),
            Supply::Once | Supply::Unlimited => product(radices(pool), limits),
        }
    }

    fn small_count(pool: &Shape) -> Option<u128> {
        small_count::count(pool)
    }

    fn growth(pool: &Shape) -> (usize, usize) {
        // Each result goes on with any value that it has not used up.
        let used_up = if pool.supply() == Supply::Unlimited { 0 } else { pool.length() };
        (pool.values().len() - used_up, 1)
    }

    fn unrank(
        pool: &Shape,
        rank: &BigUint,
        limits: &Limits,
    ) -> Result<Option<Vec<usize>>, LimitError> {
        match pool.supply() {
            Supply::Counted => multiset::unrank(pool.copies(), pool.length(), rank, limits),
            // With repetition nothing is used up, so a digit is a value index.
            Supply::Unlimited => radix::digits(rank, &radices(pool), limits),
            Supply::Once => {
                let digits = radix::digits(rank, &radices(pool), limits)?;
                Ok(digits.map(|digits| indices_from_digits(pool.values().len(), &digits)))
            }
        }
    }

    fn rank(pool: &Shape, indices: &[usize], limits: &Limits) -> Result<BigUint, LimitError> {
        match pool.supply() {
            Supply::Counted => multiset::rank(pool.copies(), indices, limits),
            Supply::Unlimited => radix::value(indices, &radices(pool), limits),
            Supply::Once => {
                let digits = lehmer_digits(pool.values().len(), indices);
                radix::value(&digits, &radices(pool), limits)
            }
        }
    }
}

/// For each place, how many smaller indices below `n` are still unused.
pub(super) fn lehmer_digits(n: usize, indices: &[usize]) -> Vec<usize> {
    let mut unused: VecDeque<usize> = (0..n).collect();
    let take = |&index: &usize| {
        let digit = unused.partition_point(|&smaller| smaller < index);
        unused.remove(digit);
        digit
    };
    indices.iter().map(take).collect()
}

/// Undoes [`lehmer_digits`]: each digit takes that one of the indices that are still unused.
fn indices_from_digits(n: usize, digits: &[usize]) -> Vec<usize> {
    let mut unused: VecDeque<usize> = (0..n).collect();
    digits.iter().filter_map(|&digit| unused.remove(digit)).collect()
}

/// The value indices of the first result that equals `result`.
pub(crate) fn locate<T: Clone + Eq + Hash>(pool: &Pool<T>, result: &[T]) -> Option<Vec<usize>> {
    // Each value has a queue of the indices that hold it, each as often as it may be used.
    let copies_of = |index: usize| repeat_n(index, pool.copies_of(index));
    let mut unused = FxHashMap::default();
    for (value, indices) in pool.indices_by_value() {
        unused.insert(value, indices.into_iter().flat_map(copies_of));
    }
    // Taking the smallest index at every place gives the first of the equal results.
    result.iter().map(|value| unused.get_mut(value)?.next()).collect()
}
