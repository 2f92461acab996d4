//! Turns choice with repetition into plain choice, so that one method counts, ranks and draws both.
//!
//! Adding 0, 1, 2 and so on to the places makes equal indices differ. Among 3 of two values, the
//! indices `0 0 0`, `0 0 1`, `0 1 1` and `1 1 1` become the *slots* `0 1 2`, `0 1 3`, `0 2 3` and
//! `1 2 3`. So K of N with repetition is K of N + K − 1 slots without. Each way costs K steps.

use backtracking_core::Random;
use selections::{Pool, Supply};

pub(super) struct Slots {
    pub(super) count: usize,
    /// What each place adds: 1 with repetition. Without, it is 0, and a slot is a value index.
    stride: usize,
}

impl Slots {
    pub(super) fn of<T: Clone>(pool: &Pool<T>) -> Self {
        let stride = if pool.supply() == Supply::Unlimited { 1 } else { 0 };
        Self { count: pool.values().len() + stride * pool.length().saturating_sub(1), stride }
    }

    /// The slot that stands for the value `index` in `place`.
    pub(super) fn slot(&self, place: usize, index: usize) -> usize {
        index + place * self.stride
    }

    /// The value indices that these ascending slots stand for.
    pub(super) fn indices(&self, slots: &[usize]) -> Vec<usize> {
        slots.iter().enumerate().map(|(place, slot)| slot - place * self.stride).collect()
    }
}

/// A uniform result of a pool that is not short, or `None` if that takes a count.
pub(crate) fn sample<T: Clone>(pool: &Pool<T>, random: &mut Random) -> Option<Vec<T>> {
    if pool.has_several_sizes() && pool.has_every_size() {
        // Any number of each value goes with any numbers of the others.
        let mut drawn = Vec::new();
        for (value, copies) in pool.values().iter().zip(pool.copies()) {
            drawn.resize(drawn.len() + random.below(copies + 1), value.clone());
        }
        return Some(drawn);
    }
    if pool.has_several_sizes() || pool.supply() == Supply::Counted {
        return None;
    }
    // Every set of K slots can be drawn in equally many orders, so sorting favours none.
    let slots = Slots::of(pool);
    let mut drawn = random.distinct(pool.length(), slots.count);
    drawn.sort_unstable();
    Some(pool.pick(&slots.indices(&drawn)))
}
