//! Counts, and the way between a result's value indices and its rank.

use std::hash::Hash;

use backtracking_core::selection::{Pool, Supply, binomial};
use backtracking_core::{BigUint, LimitError, Limits};

use super::multiset;

/// Turns repetition into plain choice: adding 0, 1, 2 and so on to the places makes equal indices
/// differ, so K of N with repetition is K of N + K − 1 slots without.
pub(crate) struct Spread {
    pub(crate) slots: usize,
    stride: usize,
}

impl Spread {
    pub(crate) fn of<T: Copy>(pool: &Pool<T>) -> Self {
        let stride = usize::from(pool.supply() == Supply::Unlimited);
        Self { slots: pool.values().len() + stride * pool.length().saturating_sub(1), stride }
    }

    pub(crate) fn indices(&self, slots: impl Iterator<Item = usize>) -> Vec<usize> {
        slots.enumerate().map(|(place, slot)| slot - place * self.stride).collect()
    }
}

pub(crate) fn count<T: Copy>(pool: &Pool<T>, limits: &Limits) -> Result<BigUint, LimitError> {
    match pool.supply() {
        _ if pool.is_short() => Ok(BigUint::ZERO),
        Supply::Counted => multiset::count(pool.copies(), pool.length(), limits),
        Supply::Once | Supply::Unlimited => binomial(Spread::of(pool).slots, pool.length(), limits),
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
    if pool.supply() == Supply::Counted {
        return multiset::unrank(pool.copies(), pool.length(), rank, limits);
    }
    let total = count(pool, limits)?;
    if *rank >= total {
        return Ok(None);
    }
    let (spread, mut rank, mut taken) = (Spread::of(pool), rank.clone(), Vec::new());
    decide_slots(spread.slots, pool.length(), total, limits, |slot, with_slot| {
        let take = rank < *with_slot;
        if take {
            taken.push(slot)
        } else {
            rank -= with_slot
        }
        take
    })?;
    Ok(Some(spread.indices(taken.into_iter())))
}

pub(crate) fn rank<T: Copy>(
    pool: &Pool<T>,
    indices: &[usize],
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    if pool.supply() == Supply::Counted {
        return multiset::rank(pool.copies(), indices, limits);
    }
    let (spread, mut rank, mut place) = (Spread::of(pool), BigUint::ZERO, 0);
    decide_slots(spread.slots, indices.len(), count(pool, limits)?, limits, |slot, with_slot| {
        let take = indices[place] + place * spread.stride == slot;
        if take {
            place += 1
        } else {
            rank += with_slot
        }
        take
    })?;
    Ok(rank)
}

/// Asks `take` about each slot in turn, telling it how many of the remaining results hold that slot.
fn decide_slots(
    slots: usize,
    mut places: usize,
    mut results: BigUint,
    limits: &Limits,
    mut take: impl FnMut(usize, &BigUint) -> bool,
) -> Result<(), LimitError> {
    let (mut meter, mut slot) = (limits.meter(), 0);
    while places > 0 {
        meter.tick()?;
        let with_slot = &results * places / (slots - slot);
        if take(slot, &with_slot) {
            (results, places) = (with_slot, places - 1);
        } else {
            results -= with_slot;
        }
        slot += 1;
    }
    Ok(())
}

/// The value indices of the first result that equals `result`.
pub(crate) fn locate<T: Copy + Eq + Hash>(pool: &Pool<T>, result: &[T]) -> Option<Vec<usize>> {
    let by_value = pool.indices_by_value();
    let (mut latest, mut used) = (0, 0);
    let indices = result.iter().map(|value| {
        let holders = by_value.get(value)?;
        let from = latest + usize::from(used == pool.copies()[latest]);
        let index = *holders.get(holders.partition_point(|&index| index < from))?;
        (latest, used) = (index, if index == latest { used + 1 } else { 1 });
        Some(index)
    });
    indices.collect::<Option<Vec<_>>>().filter(|indices| indices.len() == pool.length())
}
