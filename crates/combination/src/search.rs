//! The textbook's search as a [`Search`].
//!
//! The textbook's slice of later items is a range of value indices here. It may start with the latest
//! pick, if that value has another copy.

use std::ops::{Range, RangeInclusive};

use backtracking_core::Search;
use selections::{Picks, Pool};

use crate::stock::Stock;

/// Picks values in ascending order of index. A choice is a value index.
#[derive(Clone)]
pub(crate) struct Choosing<'a, T> {
    pool: &'a Pool<T>,
    stock: Stock,
    /// How many items a result may have.
    sizes: RangeInclusive<usize>,
    /// The value indices picked so far, and their values.
    indices: Vec<usize>,
    prefix: Vec<T>,
}

impl<'a, T: Clone> Choosing<'a, T> {
    pub(crate) fn new(pool: &'a Pool<T>, sizes: RangeInclusive<usize>) -> Self {
        Self { pool, stock: Stock::of(pool), sizes, indices: Vec::new(), prefix: Vec::new() }
    }

    /// The fewest and the most items that are still to be picked.
    pub(crate) fn picks_left(&self) -> (usize, usize) {
        let picked = self.indices.len();
        (self.sizes.start().saturating_sub(picked), self.sizes.end() - picked)
    }

    /// The latest value index, and how often it has been picked.
    pub(crate) fn latest_run(&self) -> (usize, usize) {
        let latest = self.indices.last().copied().unwrap_or(0);
        let run_start = self.indices.partition_point(|&index| index < latest);
        (latest, self.indices.len() - run_start)
    }

    /// The values that are not used up, and that leave enough items for the later places.
    pub(crate) fn candidates(&self) -> Range<usize> {
        let (fewest, most) = self.picks_left();
        if most == 0 || fewest > most {
            return 0..0;
        }
        let (latest, used) = self.latest_run();
        let first = if used == self.pool.copies_of(latest) { latest + 1 } else { latest };
        first..self.stock.values_that_can_start(fewest.max(1))
    }
}

impl<'a, T: Clone> Search for Choosing<'a, T> {
    type Choice = usize;

    fn is_solution(&self) -> bool {
        // Base case: enough items are picked.
        self.sizes.contains(&self.indices.len())
    }

    // `use<'a, T>` promises that the iterator does not borrow `self`, so the core can call `apply`
    // while it loops over the choices.
    fn choices(&self) -> impl Iterator<Item = usize> + use<'a, T> {
        // Recurse: the driver asks this after each `apply`, and gets only the later items.
        self.candidates()
    }

    fn apply(&mut self, index: usize) {
        // Choose: take one of the later items.
        self.indices.push(index);
        self.prefix.push(self.pool.values()[index].clone());
    }

    fn undo(&mut self, _: usize) {
        // Undo: put the item back.
        self.indices.pop();
        self.prefix.pop();
    }
}

impl<T: Clone> Picks for Choosing<'_, T> {
    type Item = T;

    fn prefix(&self) -> &[T] {
        &self.prefix
    }
}
