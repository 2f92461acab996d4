//! Counts in 128 bits and gives up at the first overflow, which is all that `size_hint` needs.
//!
//! With copies, it builds the row of `multiset.rs`. For 2 of `a a b c`, the ways to choose 0, 1 and 2
//! items number 1 1 1 from `a a`, then 1 2 2 with `b`, and 1 3 4 with `c`.
//!
//! Up to half of the items, no entry exceeds the final count. No step multiplies or adds up more than
//! 2³² of them, so an overflow proves a count above 2⁹⁰. It also bounds the work: a row of any length
//! overflows within about 130 values, unless it is so short that each value is cheap.

use selections::{Shape, Supply};

use super::slots::Slots;

/// The number of results, or `None` if there are far too many to list.
pub(crate) fn count(pool: &Shape) -> Option<u128> {
    // Choosing what to take is choosing what to leave, so K need never be more than half.
    let smaller_side = |all: usize| pool.length().min(all - pool.length());
    if pool.supply() == Supply::Counted {
        with_copies(pool.copies(), smaller_side(pool.items().len()))
    } else {
        let slots = Slots::of(pool).count;
        binomial(slots, smaller_side(slots))
    }
}

fn binomial(n: usize, k: usize) -> Option<u128> {
    let mut ways = 1u128;
    for taken in 0..k {
        ways = ways.checked_mul((n - taken) as u128)? / (taken + 1) as u128;
    }
    Some(ways)
}

fn with_copies(copies: &[usize], k: usize) -> Option<u128> {
    let mut ways = vec![1u128];
    for &copies in copies {
        add_value(&mut ways, copies, k)?;
    }
    Some(ways[k])
}

/// Lets the `ways` to choose each number of items, up to `k`, also use a value with these `copies`.
pub(super) fn add_value(ways: &mut Vec<u128>, copies: usize, k: usize) -> Option<()> {
    let largest_before = ways.len() - 1;
    ways.resize(k.min(largest_before + copies) + 1, 0);
    // A running sum takes any number of the new value.
    for size in 1..ways.len() {
        ways[size] = ways[size].checked_add(ways[size - 1])?;
    }
    // A difference removes the ways that take more copies than there are.
    for size in (copies + 1..ways.len()).rev() {
        ways[size] -= ways[size - copies - 1];
    }
    Some(())
}
