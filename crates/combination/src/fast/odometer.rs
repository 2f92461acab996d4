//! Steps from one result to the next like an odometer, whatever the supply of each value.
//!
//! Take `1 5 6`, among 3 of 1..6, and look from the right. No item comes after 6, and only one after
//! 5, too few for two places. Five come after 1, so the first place becomes 2, and the next items
//! fill the rest: `2 3 4`. A step costs as much as the places that it changes.
//!
//! Backwards from `2 3 4`, only the first place can go lower. It becomes 1, and the last items fill
//! the rest: `1 5 6`.

use selections::{Odometer, Shape};

use crate::stock::Stock;

impl Odometer for Stock {
    #[inline]
    fn new(pool: &Shape, _: &[usize]) -> Self {
        Self::of(pool)
    }

    #[inline(always)]
    fn advance(&mut self, indices: &mut [usize]) -> Option<usize> {
        match *self {
            Self::Even { values, copies: 1 } => step_without_copies(indices, values),
            _ => step(indices, self),
        }
    }

    fn last(shape: &Shape) -> Vec<usize> {
        let mut indices = vec![0; shape.length()];
        Self::of(shape).fill_with_last(&mut indices);
        indices
    }

    fn retreat(&mut self, indices: &mut [usize]) -> bool {
        // A place can take the value before its own, unless the earlier places have used that up or
        // gone past it.
        let can_go_lower = |place: usize| {
            let Some(lower) = indices[place].checked_sub(1) else { return false };
            let copies = self.onward(lower) - self.onward(lower + 1);
            match indices[..place].last() {
                Some(&before) if before == lower => {
                    ((place - indices.partition_point(|&index| index < lower)) as u64) < copies
                }
                before => before.is_none_or(|&before| before < lower),
            }
        };
        let Some(place) = (0..indices.len()).rfind(|&place| can_go_lower(place)) else {
            return false;
        };
        indices[place] -= 1;
        self.fill_with_last(&mut indices[place + 1..]);
        true
    }
}

/// The usual case, in which each place just follows the one before it.
#[inline(always)]
fn step_without_copies(indices: &mut [usize], values: usize) -> Option<usize> {
    let spare = values - indices.len();
    let place = (0..indices.len()).rfind(|&place| indices[place] < place + spare)?;
    let mut index = indices[place];
    for slot in &mut indices[place..] {
        index += 1;
        *slot = index;
    }
    Some(place)
}

fn step(indices: &mut [usize], stock: &Stock) -> Option<usize> {
    let onward = |index| stock.onward(index);
    let k = indices.len();
    // Find the last place from which the later values can fill the result.
    let place = (0..k).rfind(|&place| onward(indices[place] + 1) >= (k - place) as u64)?;
    let mut index = indices[place] + 1;
    let mut left = onward(index);
    for slot in &mut indices[place..] {
        // A value is used up when all the items that are left belong to later ones.
        index += usize::from(left == onward(index + 1));
        *slot = index;
        left -= 1;
    }
    Some(place)
}

impl Stock {
    /// Each place gets the latest value that leaves enough items for the places after it.
    fn fill_with_last(&self, indices: &mut [usize]) {
        for (slot, places) in indices.iter_mut().rev().zip(1..) {
            *slot = self.values_that_can_start(places) - 1;
        }
    }
}
