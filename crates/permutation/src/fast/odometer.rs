//! Steps from one result to the next like an odometer, whatever the supply of each value.
//!
//! Take `1 6 5`, among 3 of 1..6, and give items back from the right. Nothing unused is larger than 5,
//! or than 6, but 2 is larger than 1. So the first place becomes 2, and the smallest unused items fill
//! the rest: `2 1 3`. A step passes over the values once for each place that it changes.
//!
//! Backwards, it is the same step with the values in reverse order.

use std::iter::repeat_n;

use selections::{Odometer, Shape, Supply};

/// What the current result leaves over.
#[derive(Debug, Clone)]
pub enum Unused {
    /// A bit for each of up to 64 values that have one copy. The lowest is found in one instruction.
    Bits { unused: u64, values: usize },
    /// The copies of each value.
    Copies(Vec<usize>),
}

impl Odometer for Unused {
    #[inline]
    fn new(pool: &Shape, indices: &[usize]) -> Self {
        let values = pool.values().len();
        if pool.supply() == Supply::Once && values <= 64 {
            let all = !u64::MAX.unbounded_shl(values as u32);
            let unused = indices.iter().fold(all, |unused, index| unused ^ 1 << index);
            return Self::Bits { unused, values };
        }
        let mut left = pool.copies().to_vec();
        for &index in indices {
            left[index] -= 1;
        }
        Self::Copies(left)
    }

    #[inline(always)]
    fn advance(&mut self, indices: &mut [usize]) -> Option<usize> {
        match self {
            Self::Bits { unused, .. } => step_on_bits(unused, indices),
            Self::Copies(left) => step(left, indices, |index| index),
        }
    }

    fn last(shape: &Shape) -> Vec<usize> {
        let copies = |index| repeat_n(index, shape.copies_of(index));
        (0..shape.values().len()).rev().flat_map(copies).take(shape.length()).collect()
    }

    fn retreat(&mut self, indices: &mut [usize]) -> bool {
        match self {
            Self::Copies(left) => {
                let last = left.len().saturating_sub(1);
                step(left, indices, |index| last - index).is_some()
            }
            Self::Bits { unused, values } => {
                *self = Self::Copies(
                    (0..*values).map(|index| (*unused >> index & 1) as usize).collect(),
                );
                self.retreat(indices)
            }
        }
    }
}

/// `turn` leaves a value index alone for a step forward, and mirrors it for a step back.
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

/// The same step forward, on bits.
#[inline(always)]
fn step_on_bits(unused: &mut u64, indices: &mut [usize]) -> Option<usize> {
    let mut left = *unused;
    for place in (0..indices.len()).rev() {
        left |= 1 << indices[place];
        // `!1` has all bits but the lowest, so shifted it has those above this index.
        let later = left & (!1 << indices[place]);
        if later != 0 {
            indices[place] = later.trailing_zeros() as usize;
            left ^= 1 << indices[place];
            for index in &mut indices[place + 1..] {
                // Take the lowest bit. Subtracting 1 changes no higher one.
                *index = left.trailing_zeros() as usize;
                left &= left - 1;
            }
            *unused = left;
            return Some(place);
        }
    }
    None
}
