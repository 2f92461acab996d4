//! Draws a uniform result place by place, without counting anything.
//!
//! For 3 of 1..6, draw one of the 6 items, then one of the other 5, then one of the other 4. Each
//! result comes from exactly one of the 120 sequences of draws. That takes K steps.
//!
//! Equal items need care. Each order of `a a b` comes from two shuffles, so shuffling them all is
//! fair. But for 1 of `a a b`, a shuffle gives `a` twice as often as `b`.

use backtracking_core::Random;
use selections::{Pool, Supply};

/// A uniform result of a pool that is not short, or `None` if a shuffle would favour some.
pub(crate) fn sample<T: Clone>(pool: &Pool<T>, random: &mut Random) -> Option<Vec<T>> {
    let k = pool.length();
    let values = pool.values();
    match pool.supply() {
        _ if pool.has_several_sizes() => None,
        // With repetition, no place depends on another.
        Supply::Unlimited => {
            Some((0..k).map(|_| values[random.below(values.len())].clone()).collect())
        }
        Supply::Once => Some(pool.pick(&random.distinct(k, values.len()))),
        Supply::Counted if k == pool.items().len() => {
            let positions = random.distinct(k, k);
            Some(positions.into_iter().map(|position| pool.items()[position].clone()).collect())
        }
        Supply::Counted => None,
    }
}
