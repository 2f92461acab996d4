//! Steps from one result to the next like an odometer, in any of the four modes.

use backtracking_core::selection::{Odometer, Pool};

pub(crate) type Cursor<'a, T> = backtracking_core::selection::Cursor<'a, T, Unused>;

/// The copies of each value that the current result leaves over.
pub(crate) struct Unused(Vec<usize>);

impl Odometer for Unused {
    fn new<T: Copy>(pool: &Pool<T>, indices: &[usize]) -> Self {
        let mut left = pool.copies().to_vec();
        indices.iter().for_each(|&index| left[index] -= 1);
        Self(left)
    }

    /// Raises the last place that a larger value is left for, and refills the rest from the smallest.
    #[inline]
    fn advance(&mut self, indices: &mut [usize]) -> Option<usize> {
        let left = &mut self.0;
        let (place, larger) = (0..indices.len()).rev().find_map(|place| {
            left[indices[place]] += 1;
            Some((place, (indices[place] + 1..left.len()).find(|&index| left[index] > 0)?))
        })?;
        indices[place] = larger;
        left[larger] -= 1;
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
