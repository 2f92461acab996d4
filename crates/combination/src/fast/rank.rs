//! Counts and ranks by going through the items, and asking of each whether the result holds it.
//!
//! Of all results that choose K of N, the share K/N holds the first item, and these come first. To find
//! rank 13 among the 20 results for 3 of 1..6:
//!
//! | Item | Results that hold it | Rank | So |
//! | --- | --- | --- | --- |
//! | 1 | 20·3/6 = 10 | 13 | pass over them |
//! | 2 | 10·3/5 = 6 | 3 | take it |
//! | 3 | 6·2/4 = 3 | 3 | pass over them |
//! | 4 | 3·2/3 = 2 | 0 | take it |
//! | 5 | 2·1/2 = 1 | 0 | take it |
//!
//! That is `2 4 5`, for one big product and quotient an item. With repetition the items are the slots
//! of `slots.rs`, and with equal items `multiset.rs` takes over.

use std::hash::Hash;

use backtracking_core::selection::{Pool, Supply, binomial};
use backtracking_core::{BigUint, LimitError, Limits};

use super::multiset;
use super::slots::Slots;

pub(crate) fn count<T: Copy>(pool: &Pool<T>, limits: &Limits) -> Result<BigUint, LimitError> {
    match pool.supply() {
        _ if pool.is_short() => Ok(BigUint::ZERO),
        Supply::Counted => multiset::count(pool.copies(), pool.length(), limits),
        Supply::Once | Supply::Unlimited => binomial(Slots::of(pool).count, pool.length(), limits),
    }
}

/// The value indices of the result at `rank`, or `None` past the end.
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
    let slots = Slots::of(pool);
    let mut rank = rank.clone();
    let mut taken = Vec::new();
    decide_slots(slots.count, pool.length(), total, limits, |slot, with_slot| {
        // The results that hold the slot come first, so a small rank is among them.
        let take = rank < *with_slot;
        if take {
            taken.push(slot)
        } else {
            rank -= with_slot
        }
        take
    })?;
    Ok(Some(slots.indices(&taken)))
}

/// The rank of the result with these value indices.
pub(crate) fn rank<T: Copy>(
    pool: &Pool<T>,
    indices: &[usize],
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    if pool.supply() == Supply::Counted {
        return multiset::rank(pool.copies(), indices, limits);
    }
    let slots = Slots::of(pool);
    let mut rank = BigUint::ZERO;
    let mut place = 0;
    decide_slots(slots.count, indices.len(), count(pool, limits)?, limits, |slot, with_slot| {
        // A result that lacks the slot comes after all that hold it.
        let take = slots.slot(place, indices[place]) == slot;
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
    let mut meter = limits.meter();
    let mut slot = 0;
    while places > 0 {
        meter.tick()?;
        let with_slot = &results * places / (slots - slot);
        if take(slot, &with_slot) {
            results = with_slot;
            places -= 1;
        } else {
            results -= with_slot;
        }
        slot += 1;
    }
    Ok(())
}

/// The value indices of the first result that equals `result`.
pub(crate) fn locate<T: Copy + Eq + Hash>(pool: &Pool<T>, result: &[T]) -> Option<Vec<usize>> {
    if result.len() != pool.length() {
        return None;
    }
    let by_value = pool.indices_by_value();
    let mut indices = Vec::new();
    let mut latest = 0;
    let mut used = 0;
    for value in result {
        let holders = by_value.get(value)?;
        // Indices never fall, and the smallest one that fits leaves the most for the later places.
        let from = if used == pool.copies()[latest] { latest + 1 } else { latest };
        let index = *holders.get(holders.partition_point(|&index| index < from))?;
        used = if index == latest { used + 1 } else { 1 };
        latest = index;
        indices.push(index);
    }
    Some(indices)
}
