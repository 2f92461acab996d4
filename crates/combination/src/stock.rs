//! How many items are left from each value on, so that no pick leaves too few for the later places.
//!
//! For `a a b c` the stock is 4, 2, 1 and 0. Two places can start with `a` or `b`, but not with `c`.

use selections::{Pool, Supply};

#[derive(Debug, Clone)]
pub enum Stock {
    /// Every value has the same number of copies, so no table is needed.
    Even { values: usize, copies: u64 },
    /// For each value index, and one past the last, the copies of that value and all later ones.
    Counted(Vec<u64>),
}

impl Stock {
    #[inline]
    pub(crate) fn of<T: Clone>(pool: &Pool<T>) -> Self {
        let values = pool.values().len();
        if pool.supply() != Supply::Counted {
            return Self::Even { values, copies: pool.copies_of(0) as u64 };
        }
        let mut onward = vec![0; values + 1];
        for (index, &copies) in pool.copies().iter().enumerate().rev() {
            onward[index] = onward[index + 1] + copies as u64;
        }
        Self::Counted(onward)
    }

    /// The copies of the value at `index` and of all later ones.
    #[inline]
    pub(crate) fn onward(&self, index: usize) -> u64 {
        match self {
            Self::Even { values, copies } => (values - index) as u64 * copies,
            Self::Counted(onward) => onward[index],
        }
    }

    /// How many values, from the first, have enough items from them on to fill `places`, which is
    /// not 0.
    #[inline]
    pub(crate) fn values_that_can_start(&self, places: usize) -> usize {
        match self {
            Self::Even { values, copies } => {
                (values + 1).saturating_sub(places.div_ceil(*copies as usize))
            }
            Self::Counted(onward) => onward.partition_point(|&onward| onward >= places as u64),
        }
    }
}
