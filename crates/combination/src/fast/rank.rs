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
//!
//! A small rank leaves the first places as they are in the first result, so those are not gone through.

use std::hash::Hash;
use std::ops::Range;

use backtracking_core::arithmetic::binomial;
use backtracking_core::{BigUint, LimitError, Limits};
use selections::{Odometer, Order, Pool, Shape, Supply};

use super::slots::Slots;
use super::{multiset, small_count};
use crate::stock::Stock;

/// Up to here, the table of `multiset.rs` is always quick.
const FEW_PLACES: usize = 100;

/// The order of combinations.
#[derive(Debug, Clone, Copy)]
pub struct Unordered;

impl Order for Unordered {
    type Odometer = Stock;
    const IS_ORDERED: bool = false;

    fn count(pool: &Shape, limits: &Limits) -> Result<BigUint, LimitError> {
        match pool.supply() {
            Supply::Counted => multiset::count(pool.copies(), pool.length(), limits),
            Supply::Once | Supply::Unlimited => {
                binomial(Slots::of(pool).count, pool.length(), limits)
            }
        }
    }

    fn small_count(pool: &Shape) -> Option<u128> {
        small_count::count(pool)
    }

    fn growth(pool: &Shape) -> (usize, usize) {
        // These are the ratios of neighbouring binomials.
        let (values, k) = (pool.values().len(), pool.length());
        (if pool.supply() == Supply::Unlimited { values + k } else { values - k }, k + 1)
    }

    fn unrank(
        pool: &Shape,
        rank: &BigUint,
        limits: &Limits,
    ) -> Result<Option<Vec<usize>>, LimitError> {
        if pool.supply() == Supply::Counted {
            // For many items, even this many steps are far quicker than the table.
            if let Ok(steps) = u16::try_from(rank)
                && pool.length() > FEW_PLACES
            {
                return Ok(by_steps(pool, steps));
            }
            return multiset::unrank(pool.copies(), pool.length(), rank, limits);
        }
        // Free one place after another from the right, until they alone have more results than the rank.
        let slots = Slots::of(pool);
        let spare = slots.count - pool.length();
        let mut meter = limits.meter();
        let (mut free, mut results) = (0, BigUint::ONE);
        while results <= *rank {
            meter.tick()?;
            if free == pool.length() {
                return Ok(None);
            }
            free += 1;
            results = results * (spare + free) / free;
        }
        let settled = pool.length() - free;
        let mut rank = rank.clone();
        let mut taken: Vec<usize> = (0..settled).collect();
        decide_slots(settled..slots.count, free, results, limits, |slot, with_slot| {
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

    fn rank(pool: &Shape, indices: &[usize], limits: &Limits) -> Result<BigUint, LimitError> {
        if pool.supply() == Supply::Counted {
            return multiset::rank(pool.copies(), indices, limits);
        }
        let slots = Slots::of(pool);
        let mut rank = BigUint::ZERO;
        let is_as_in_the_first = |&place: &usize| slots.slot(place, indices[place]) == place;
        let mut place = (0..indices.len()).take_while(is_as_in_the_first).count();
        let free = indices.len() - place;
        let results = binomial(slots.count - place, free, limits)?;
        decide_slots(place..slots.count, free, results, limits, |slot, with_slot| {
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
}

fn by_steps(pool: &Shape, steps: u16) -> Option<Vec<usize>> {
    let mut indices = pool.first()?;
    let mut stock = Stock::of(pool);
    for _ in 0..steps {
        stock.advance(&mut indices)?;
    }
    Some(indices)
}

/// Asks `take` about each slot in turn, telling it how many of the remaining results hold that slot.
fn decide_slots(
    slots: Range<usize>,
    mut places: usize,
    mut results: BigUint,
    limits: &Limits,
    mut take: impl FnMut(usize, &BigUint) -> bool,
) -> Result<(), LimitError> {
    let mut meter = limits.meter();
    let mut slot = slots.start;
    while places > 0 {
        meter.tick()?;
        let with_slot = &results * places / (slots.end - slot);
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
pub(crate) fn locate<T: Clone + Eq + Hash>(pool: &Pool<T>, result: &[T]) -> Option<Vec<usize>> {
    let by_value = pool.indices_by_value();
    let mut indices = Vec::new();
    let mut latest = 0;
    let mut used = 0;
    for value in result {
        let holders = by_value.get(value)?;
        // Indices never fall, and the smallest one that fits leaves the most for the later places.
        let from = if used == pool.copies_of(latest) { latest + 1 } else { latest };
        let index = *holders.get(holders.partition_point(|&index| index < from))?;
        used = if index == latest { used + 1 } else { 1 };
        latest = index;
        indices.push(index);
    }
    Some(indices)
}
