//! Steps from one result to the next like an odometer, whatever the supply of each value.
//!
//! Take `1 5 6`, among 3 of 1..6, and look from the right. No item comes after 6, and only one after
//! 5, too few for two places. Five come after 1, so the first place becomes 2, and the next items
//! fill the rest: `2 3 4`. A step costs as much as the places that it changes.

use backtracking_core::selection::{Odometer, Pool};

use crate::stock::Stock;

impl Odometer for Stock {
    fn new<T: Copy>(pool: &Pool<T>, _: &[usize]) -> Self {
        Self::of(pool)
    }

    #[inline]
    fn advance(&mut self, indices: &mut [usize]) -> Option<usize> {
        let onward = &self.onward;
        let k = indices.len();
        // Find the last place from which the later values can fill the result.
        let place = (0..k).rfind(|&place| onward[indices[place] + 1] >= (k - place) as u64)?;
        let mut index = indices[place] + 1;
        let mut left = onward[index];
        for slot in &mut indices[place..] {
            // A value is used up when all the items that are left belong to later ones.
            index += usize::from(left == onward[index + 1]);
            *slot = index;
            left -= 1;
        }
        Some(place)
    }
}
