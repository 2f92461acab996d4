//! Counts, and the way between a result's value indices and its rank.

use std::collections::VecDeque;
use std::hash::Hash;
use std::iter::repeat_n;

use backtracking_core::selection::{Pool, Supply, product};
use backtracking_core::{BigUint, LimitError, Limits};

use super::{multiset, radix};

/// How many choices each place has, where that does not depend on the earlier choices.
fn radices<T: Copy>(pool: &Pool<T>) -> Vec<usize> {
    let used_up = usize::from(pool.supply() == Supply::Once);
    (0..pool.length()).map(|place| pool.values().len() - place * used_up).collect()
}

pub(crate) fn count<T: Copy>(pool: &Pool<T>, limits: &Limits) -> Result<BigUint, LimitError> {
    match pool.supply() {
        _ if pool.is_short() => Ok(BigUint::ZERO),
        Supply::Counted => multiset::count(pool.copies(), pool.length(), limits),
        Supply::Once | Supply::Unlimited => product(radices(pool), limits),
    }
}

pub(crate) fn unrank<T: Copy>(
    pool: &Pool<T>,
    rank: &BigUint,
    limits: &Limits,
) -> Result<Option<Vec<usize>>, LimitError> {
    if pool.is_short() || *rank == BigUint::ZERO {
        return Ok(pool.first());
    }
    Ok(match pool.supply() {
        Supply::Counted => multiset::unrank(pool.copies(), pool.length(), rank, limits)?,
        Supply::Unlimited => radix::digits(rank, &radices(pool), limits)?,
        Supply::Once => radix::digits(rank, &radices(pool), limits)?.map(|digits| {
            let mut unused: VecDeque<usize> = (0..pool.values().len()).collect();
            digits.into_iter().filter_map(|digit| unused.remove(digit)).collect()
        }),
    })
}

pub(crate) fn rank<T: Copy>(
    pool: &Pool<T>,
    indices: &[usize],
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    match pool.supply() {
        Supply::Counted => multiset::rank(pool.copies(), indices, limits),
        Supply::Unlimited => radix::value(indices, &radices(pool), limits),
        Supply::Once => {
            radix::value(&lehmer_digits(pool.values().len(), indices), &radices(pool), limits)
        }
    }
}

/// For each place, how many smaller indices below `n` are still unused.
pub(crate) fn lehmer_digits(n: usize, indices: &[usize]) -> Vec<usize> {
    let mut unused: VecDeque<usize> = (0..n).collect();
    let take = |&index: &usize| {
        let digit = unused.partition_point(|&smaller| smaller < index);
        unused.remove(digit);
        digit
    };
    indices.iter().map(take).collect()
}

/// The value indices of the first result that equals `result`.
pub(crate) fn locate<T: Copy + Eq + Hash>(pool: &Pool<T>, result: &[T]) -> Option<Vec<usize>> {
    let copies_of = |index: usize| repeat_n(index, pool.copies()[index]);
    let by_value = pool.indices_by_value().into_iter();
    let mut unused: rustc_hash::FxHashMap<T, _> =
        by_value.map(|(value, indices)| (value, indices.into_iter().flat_map(copies_of))).collect();
    let indices = result.iter().map(|value| unused.get_mut(value)?.next());
    indices.collect::<Option<Vec<_>>>().filter(|indices| indices.len() == pool.length())
}
