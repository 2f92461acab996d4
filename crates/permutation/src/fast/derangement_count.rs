//! Counts derangements by inclusion and exclusion: all results, less those with one chosen place
//! wrong, plus those with two chosen places wrong, and so on. A place is *wrong* if it keeps its value.
//!
//! `a b c` has 6 orders. Each of the 3 places keeps its item in 2 of them, each of the 3 pairs of places
//! in 1, and all three in 1. So 6 − 3·2 + 3·1 − 1 = 2 orders keep nothing: `b c a` and `c a b`.
//!
//! That takes K big products if all items differ, and about K² if some are equal. If equal items are
//! also merged, and some are left out, it takes a table of K² entries for each value.

use backtracking_core::arithmetic::product;
use backtracking_core::{BigUint, LimitError, Limits};
use itertools::Itertools;
use selections::Supply;

use super::classes::Class;

/// The ways to fill `k` places, where the `classes` have enough items for that.
pub(crate) fn count(
    supply: Supply,
    classes: &[Class],
    k: usize,
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    let n = classes.iter().map(|class| class.items).sum();
    match supply {
        Supply::Unlimited => {
            // No place depends on another: each takes any value outside the class that it refuses.
            let refusing = classes.iter().flat_map(|class| vec![n - class.items; class.places]);
            product(refusing.pad_using(k, |_| n), limits)
        }
        Supply::Once if classes.iter().all(|class| class.items == 1) => all_different(n, k, limits),
        Supply::Once => told_apart(classes, n, k, limits),
        Supply::Counted if k == n => {
            // Telling equal items apart counts each result once for every way to swap them.
            let swaps = product(classes.iter().flat_map(|class| 2..=class.items), limits)?;
            Ok(told_apart(classes, n, k, limits)? / swaps)
        }
        Supply::Counted => partial_multiset(classes, k, limits),
    }
}

/// With `spare` items left out, d(j) = (spare + j − 1)·d(j − 1) + (j − 1)·d(j − 2) for j places.
///
/// The last place takes one of the spare + j − 1 items that are not its own. Its own item then stands
/// in for the one taken, which leaves d(j − 1) ways. That misses the results in which it swaps items
/// with one of the j − 1 other places, and each such swap leaves d(j − 2).
fn all_different(n: usize, k: usize, limits: &Limits) -> Result<BigUint, LimitError> {
    let spare = n - k;
    let mut meter = limits.meter();
    let mut earlier = BigUint::ZERO;
    let mut latest = BigUint::ONE;
    for done in 0..k {
        meter.tick()?;
        let next = earlier * done + &latest * (spare + done);
        earlier = latest;
        latest = next;
    }
    Ok(latest)
}

/// Equal items count as different ones. `wrong[j]` is the number of ways to give `j` places an
/// item that they refuse, and the other places take any of the other items.
fn told_apart(
    classes: &[Class],
    n: usize,
    k: usize,
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    let _memory = limits.reserve(table_bytes(k + 1, n, k))?;
    let mut meter = limits.meter();
    let mut wrong = vec![BigUint::ZERO; k + 1];
    wrong[0] = BigUint::ONE;
    let mut filled = 0;
    for class in classes.iter().filter(|class| class.places > 0) {
        // Go downwards, so that no entry that already counts this class is extended by it again.
        for before in (0..=filled).rev() {
            let mut ways = wrong[before].clone();
            for more in 1..=class.places.min(class.items) {
                meter.tick()?;
                // One more of the class's places gets one more of its items, in no particular order.
                ways = ways * (class.places + 1 - more) * (class.items + 1 - more) / more;
                wrong[before + more] += &ways;
            }
        }
        filled += class.places;
    }
    // Even numbers of wrong places are added and odd ones subtracted. `free` fills the other places.
    let mut sums = [BigUint::ZERO, BigUint::ZERO];
    let mut free = BigUint::ONE;
    for places in (0..=k).rev() {
        meter.tick()?;
        sums[places % 2] += &wrong[places] * &free;
        free *= n - places + 1;
    }
    Ok(&sums[0] - &sums[1])
}

/// `ways[j][t]` is the number of ways to give `j` places the value that they refuse, and to spell
/// a word of `t` letters, for the other places, from the copies that remain.
fn partial_multiset(classes: &[Class], k: usize, limits: &Limits) -> Result<BigUint, LimitError> {
    let _memory =
        limits.reserve(table_bytes((k + 1).saturating_mul(k + 1), 2 * classes.len(), k))?;
    let mut meter = limits.meter();
    let empty = || (0..=k).map(|wrong| vec![BigUint::ZERO; k + 1 - wrong]).collect_vec();
    let mut ways = empty();
    ways[0][0] = BigUint::ONE;
    for class in classes {
        let mut next = empty();
        for (wrong, row) in ways.into_iter().enumerate() {
            for (letters, mut placed) in
                row.into_iter().enumerate().filter(|(_, ways)| ways.bits() > 0)
            {
                let room = k - wrong - letters;
                // `more` copies go to places that refuse them, and `inserted` copies into the word.
                for more in 0..=class.places.min(class.items).min(room) {
                    let mut spelled = placed.clone();
                    for inserted in 0..=(class.items - more).min(room - more) {
                        meter.tick()?;
                        next[wrong + more][letters + inserted] += &spelled;
                        spelled = spelled * (letters + inserted + 1) / (inserted + 1);
                    }
                    placed = placed * (class.places - more) / (more + 1);
                }
            }
        }
        ways = next;
    }
    // Only the entries that fill all K places count, with alternating signs.
    let sum =
        |parity| (parity..=k).step_by(2).map(|wrong| &ways[wrong][k - wrong]).sum::<BigUint>();
    Ok(sum(0) - sum(1))
}

/// The size of a table whose numbers have about `k` digits in `base`.
fn table_bytes(entries: usize, base: usize, k: usize) -> usize {
    entries.saturating_mul(size_of::<BigUint>() + k * (base.max(1).ilog2() as usize + 1) / 8)
}
