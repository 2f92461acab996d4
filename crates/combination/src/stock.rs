//! How many items are left from each value on, so that no pick leaves too few for the later places.
//!
//! For `a a b c` the stock is 4, 2, 1 and 0. Two places can start with `a` or `b`, but not with `c`.

use backtracking_core::selection::Pool;

/// For each value index, and one past the last, the copies of that value and all later ones.
#[derive(Debug, Clone)]
pub struct Stock {
    pub(crate) onward: Vec<u64>,
}

impl Stock {
    pub(crate) fn of<T: Copy>(pool: &Pool<T>) -> Self {
        let mut onward = vec![0; pool.copies().len() + 1];
        for (index, &copies) in pool.copies().iter().enumerate().rev() {
            onward[index] = onward[index + 1] + copies as u64;
        }
        Self { onward }
    }

    /// How many values, from the first, have enough items from them on to fill `places`.
    pub(crate) fn values_that_can_start(&self, places: usize) -> usize {
        self.onward.partition_point(|&onward| onward >= places as u64)
    }
}
