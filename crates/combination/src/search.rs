//! The textbook's search as a [`Search`].
//!
//! The textbook's slice of later items is a range of value indices here. It may start with the latest
//! pick, if that value has another copy, and it ends where too few items would be left.

use std::ops::Range;

use backtracking_core::Search;
use backtracking_core::selection::{Picks, Pool};

use crate::stock::Stock;

/// Picks values in ascending order of index. A choice is a value index.
#[derive(Clone)]
pub(crate) struct Choosing<'a, T> {
    pool: &'a Pool<T>,
    stock: Stock,
    /// The value indices picked so far, and their values.
    indices: Vec<usize>,
    prefix: Vec<T>,
}

impl<'a, T: Copy> Choosing<'a, T> {
    pub(crate) fn new(pool: &'a Pool<T>) -> Self {
        Self { pool, stock: Stock::of(pool), indices: Vec::new(), prefix: Vec::new() }
    }

    pub(crate) fn places_left(&self) -> usize {
        self.pool.length() - self.indices.len()
    }

    /// The latest value index, and how often it has been picked.
    pub(crate) fn latest_run(&self) -> (usize, usize) {
        let latest = self.indices.last().copied().unwrap_or(0);
        let run_start = self.indices.partition_point(|&index| index < latest);
        (latest, self.indices.len() - run_start)
    }

    /// The values that are not used up, and that leave enough items for the later places.
    pub(crate) fn candidates(&self) -> Range<usize> {
        if self.places_left() == 0 || self.pool.is_short() {
            return 0..0;
        }
        let (latest, used) = self.latest_run();
        let first = if used == self.pool.copies()[latest] { latest + 1 } else { latest };
        first..self.stock.values_that_can_start(self.places_left())
    }
}

impl<'a, T: Copy> Search for Choosing<'a, T> {
    type Choice = usize;

    fn is_solution(&self) -> bool {
        // Base case: enough items are picked.
        self.places_left() == 0
    }

    fn choices(&self) -> impl Iterator<Item = usize> + use<'a, T> {
        // Recurse: the driver asks this after each `apply`, and gets only the later items.
        self.candidates()
    }

    fn apply(&mut self, index: usize) {
        // Choose: take one of the later items.
        self.indices.push(index);
        self.prefix.push(self.pool.values()[index]);
    }

    fn undo(&mut self, _: usize) {
        // Undo: put the item back.
        self.indices.pop();
        self.prefix.pop();
    }
}

impl<T: Copy> Picks for Choosing<'_, T> {
    type Item = T;

    fn prefix(&self) -> &[T] {
        &self.prefix
    }

    fn indices(&self) -> &[usize] {
        &self.indices
    }
}
