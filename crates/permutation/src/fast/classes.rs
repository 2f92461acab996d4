//! Groups equal values into classes, so that the code for derangements compares only numbers.
//!
//! A class is named by the first value index that holds its value. For 2 of `a b a`, the values
//! have the classes 0, 1 and 0, and the two places refuse the classes 0 and 1. So class 0 has two
//! items and one place that refuses it, and class 1 has one of each. It costs one pass over the items.

use std::hash::Hash;

use itertools::Itertools;
use selections::{Pool, Supply};

#[derive(Debug, Clone)]
pub(crate) struct Classes {
    /// The class of each value index.
    pub(crate) of_value: Vec<usize>,
    /// The class that each place refuses. With repetition, places past the input refuse none.
    pub(crate) refused_at: Vec<usize>,
    /// The items of each class. A number that names no class has none.
    items: Vec<usize>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Class {
    /// The items in the class or, with repetition, its value indices.
    pub(crate) items: usize,
    /// The places that refuse it.
    pub(crate) places: usize,
}

impl Classes {
    pub(crate) fn new<T: Clone + Eq + Hash>(pool: &Pool<T>) -> Self {
        let by_value = pool.indices_by_value();
        let class_of = |value| by_value[value][0];
        let of_value = pool.values().iter().map(class_of).collect_vec();
        let refused_at = pool.items().iter().take(*pool.sizes().end()).map(class_of).collect_vec();

        let mut items = vec![0; of_value.len()];
        for (&class, &copies) in of_value.iter().zip(pool.copies()) {
            items[class] += if pool.supply() == Supply::Unlimited { 1 } else { copies };
        }
        Self { of_value, refused_at, items }
    }

    /// The size of each class, for results with so many `places`.
    pub(crate) fn sizes(&self, places: usize) -> Vec<Class> {
        let mut sizes = self.items.iter().map(|&items| Class { items, places: 0 }).collect_vec();
        for &class in self.refused_at.iter().take(places) {
            sizes[class].places += 1;
        }
        sizes
    }
}
