//! What the searches for a sum know of the items: no more than a number for each value.
//!
//! The sum may be a range: at `least` so much is `Missing`, and up to `slack` more would do too.
//!
//! Take the `Bounds` of `fast/sum_bounds.rs` on trust. They know the least and the most that the
//! remaining picks can add up to, and which value indices hold a given number.

use std::ops::RangeInclusive;

use selections::{Pool, Supply};

use crate::fast::sum_bounds::{Bounds, Missing};

#[derive(Debug, Clone)]
pub(crate) struct Amounts {
    /// The amount and the copies of each value index.
    pub(crate) of_value: Vec<i64>,
    pub(crate) copies: Vec<usize>,
    pub(crate) repeats: bool,
    pub(crate) bounds: Bounds,
    /// The sums that are wanted.
    pub(crate) sum: Missing,
    /// The pool's sizes, less those at either end that cannot have such a sum.
    pub(crate) sizes: RangeInclusive<usize>,
}

impl Amounts {
    pub(crate) fn new<T: Clone>(
        pool: &Pool<T>,
        of_value: Vec<i64>,
        sums: RangeInclusive<i128>,
    ) -> Self {
        // No result comes near this, and staying within it keeps the arithmetic from overflowing.
        let clamped = |sum: i128| sum.clamp(i128::MIN / 4, i128::MAX / 4);
        let least = clamped(*sums.start());
        let sum = Missing { least, slack: clamped(*sums.end()) - least };
        let copies = pool.copies().to_vec();
        let repeats = pool.supply() == Supply::Unlimited;
        let bounds = Bounds::new(&of_value, &copies, repeats);
        // From the first value, with none of it used, can exactly `size` picks reach the sum?
        let may_reach_sum = |&size: &usize| bounds.admit((0, 0), (size, size), sum);
        let shortest = pool.sizes().find(may_reach_sum).unwrap_or(1);
        let longest = pool.sizes().rfind(may_reach_sum).unwrap_or(0);
        Self { of_value, copies, repeats, bounds, sum, sizes: shortest..=longest }
    }
}
