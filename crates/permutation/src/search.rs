//! The textbook's search as a [`Search`].
//!
//! The textbook's `used` flags are counts here, so that a value may have several copies.

use std::ops::RangeInclusive;

use backtracking_core::Search;
use selections::{Picks, Pool};

/// Fills places from left to right. A choice is a value index.
#[derive(Clone)]
pub(crate) struct Arranging<'a, T> {
    pool: &'a Pool<T>,
    /// How many places a result may have.
    sizes: RangeInclusive<usize>,
    /// The unused copies of each value.
    left: Vec<usize>,
    /// Every value before this one is used up, so a long list need not look at them again.
    first_left: usize,
    /// The values picked so far.
    prefix: Vec<T>,
}

impl<'a, T: Clone> Arranging<'a, T> {
    pub(crate) fn new(pool: &'a Pool<T>, sizes: RangeInclusive<usize>) -> Self {
        Self { pool, sizes, left: pool.copies().to_vec(), first_left: 0, prefix: Vec::new() }
    }
}

impl<'a, T: Clone> Search for Arranging<'a, T> {
    type Choice = usize;

    fn is_solution(&self) -> bool {
        // Base case: every place is filled.
        self.sizes.contains(&self.prefix.len())
    }

    // `use<'a, T>` promises that the iterator does not borrow `self`, so the core can call `apply`
    // while it loops over the choices.
    fn choices(&self) -> impl Iterator<Item = usize> + use<'a, T> {
        // Recurse: the driver asks this after each `apply`, to fill the later places.
        if self.sizes.is_empty() || self.prefix.len() == *self.sizes.end() {
            return 0..0;
        }
        self.first_left..self.left.len()
    }

    fn allows(&self, index: usize) -> bool {
        self.left[index] > 0
    }

    fn apply(&mut self, index: usize) {
        // Choose: put an unused item in the next place.
        self.left[index] -= 1;
        self.prefix.push(self.pool.values()[index].clone());
        while self.left.get(self.first_left) == Some(&0) {
            self.first_left += 1;
        }
    }

    fn undo(&mut self, index: usize) {
        // Undo: take the item back.
        self.left[index] += 1;
        self.prefix.pop();
        self.first_left = self.first_left.min(index);
    }
}

impl<T: Clone> Picks for Arranging<'_, T> {
    type Item = T;

    fn prefix(&self) -> &[T] {
        &self.prefix
    }
}
