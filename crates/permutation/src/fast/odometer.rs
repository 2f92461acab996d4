//! Steps from one result to the next like an odometer, whatever the supply of each value.
//!
//! Take `1 6 5`, among 3 of 1..6, and give items back from the right. Nothing unused is larger than 5,
//! or than 6, but 2 is larger than 1. So the first place becomes 2, and the smallest unused items fill
//! the rest: `2 1 3`. A step passes over the values once for each place that it changes.
//!
//! Backwards, it is the same step with the values in reverse order.

use std::iter::repeat_n;

use backtracking_core::selection::{Odometer, Pool, Reversible, Shape};

/// The copies of each value that the current result leaves over.
#[derive(Debug, Clone)]
pub struct Unused(Vec<usize>);

impl Odometer for Unused {
    #[inline]
    fn new<T: Copy>(pool: &Pool<T>, indices: &[usize]) -> Self {
        let mut left: Vec<usize> =
            (0..pool.values().len()).map(|index| pool.copies_of(index)).collect();
        for &index in indices {
            left[index] -= 1;
        }
        Self(left)
    }

    #[inline]
    fn advance(&mut self, indices: &mut [usize]) -> Option<usize> {
        step(&mut self.0, indices, |index| index)
    }
}

impl Reversible for Unused {
    fn last(shape: &Shape) -> Vec<usize> {
        let copies = |index| repeat_n(index, shape.copies_of(index));
        (0..shape.values().len()).rev().flat_map(copies).take(shape.length()).collect()
    }

    fn retreat(&mut self, indices: &mut [usize]) -> bool {
        let values = self.0.len();
        step(&mut self.0, indices, |index| values - 1 - index).is_some()
    }
}

/// `turn` gives the turn of a value index in the order of the values, and also leads back from it.
#[inline]
fn step(left: &mut [usize], indices: &mut [usize], turn: impl Fn(usize) -> usize) -> Option<usize> {
    // Give items back from the right, up to the last place that a later value is left for.
    let (place, later) = (0..indices.len()).rev().find_map(|place| {
        left[indices[place]] += 1;
        let mut later_values = (turn(indices[place]) + 1..left.len()).map(&turn);
        Some((place, later_values.find(|&index| left[index] > 0)?))
    })?;
    indices[place] = later;
    left[later] -= 1;
    // The first result with this new prefix goes on with the earliest values that are left.
    let mut earliest = 0;
    for index in &mut indices[place + 1..] {
        while left[turn(earliest)] == 0 {
            earliest += 1;
        }
        *index = turn(earliest);
        left[*index] -= 1;
    }
    Some(place)
}
