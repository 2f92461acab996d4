//! Steps from one result to the next like an odometer, whatever the supply of each value.
//!
//! Take `1 6 5`, among 3 of 1..6, and give items back from the right. Nothing unused is larger than 5,
//! or than 6, but 2 is larger than 1. So the first place becomes 2, and the smallest unused items fill
//! the rest: `2 1 3`. A step passes over the values once for each place that it changes.

use backtracking_core::selection::{Odometer, Pool};

/// The copies of each value that the current result leaves over.
#[derive(Debug)]
pub struct Unused(Vec<usize>);

impl Odometer for Unused {
    fn new<T: Copy>(pool: &Pool<T>, indices: &[usize]) -> Self {
        let mut left = pool.copies().to_vec();
        for &index in indices {
            left[index] -= 1;
        }
        Self(left)
    }

    #[inline]
    fn advance(&mut self, indices: &mut [usize]) -> Option<usize> {
        let left = &mut self.0;
        // Give items back from the right, up to the last place that a larger value is left for.
        let (place, larger) = (0..indices.len()).rev().find_map(|place| {
            left[indices[place]] += 1;
            let larger = (indices[place] + 1..left.len()).find(|&index| left[index] > 0)?;
            Some((place, larger))
        })?;
        indices[place] = larger;
        left[larger] -= 1;
        // The first result with this new prefix goes on with the smallest values that are left.
        let mut smallest = 0;
        for index in &mut indices[place + 1..] {
            while left[smallest] == 0 {
                smallest += 1;
            }
            *index = smallest;
            left[smallest] -= 1;
        }
        Some(place)
    }
}
