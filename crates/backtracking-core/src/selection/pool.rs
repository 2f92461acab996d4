//! The items to pick from.

use std::hash::Hash;
use std::iter::repeat_n;

use rustc_hash::FxHashMap;

use crate::LimitError;

/// The most items, and the greatest length of a result with repetition.
pub const MAX_ITEMS: usize = 1_000_000;

/// How often a value may appear in one result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    /// Each value at most once.
    Once,
    /// Each value as often as the input has it, and the input has some value more than once.
    Counted,
    /// Any number of times.
    Unlimited,
}

/// Validated items, and the length of a result.
///
/// Results are ordered by *value index*. Until [`distinct`](Self::distinct) merges the equal
/// ones, every item is a value of its own.
#[derive(Debug, Clone)]
pub struct Pool<T> {
    items: Vec<T>,
    values: Vec<T>,
    copies: Vec<usize>,
    length: usize,
    supply: Supply,
}

impl<T: Copy> Pool<T> {
    /// Fails if there are more than [`MAX_ITEMS`] items.
    pub fn new(items: impl IntoIterator<Item = T>, length: usize) -> Result<Self, LimitError> {
        let items: Vec<T> = items.into_iter().take(MAX_ITEMS + 1).collect();
        LimitError::check_size(items.len(), MAX_ITEMS, "items")?;
        let values = items.clone();
        let copies = vec![1; items.len()];
        Ok(Self { items, values, copies, length, supply: Supply::Once })
    }

    /// Merges equal items into one value, in order of first appearance.
    #[must_use]
    pub fn distinct(mut self) -> Self
    where
        T: Eq + Hash,
    {
        let mut indices = FxHashMap::default();
        self.values = Vec::new();
        self.copies = Vec::new();
        for &item in &self.items {
            let index = *indices.entry(item).or_insert(self.values.len());
            if index == self.values.len() {
                self.values.push(item);
                self.copies.push(0);
            }
            self.copies[index] += 1;
        }
        match self.supply {
            Supply::Unlimited => self.copies.fill(self.length),
            _ if self.values.len() < self.items.len() => self.supply = Supply::Counted,
            _ => {}
        }
        self
    }

    /// Lets every value repeat. Fails if the length is above [`MAX_ITEMS`].
    pub fn with_repetition(mut self) -> Result<Self, LimitError> {
        if !self.items.is_empty() {
            LimitError::check_size(self.length, MAX_ITEMS, "items in a result")?;
        }
        self.copies.fill(self.length);
        Ok(Self { supply: Supply::Unlimited, ..self })
    }

    /// The items as they were given.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The values, by value index.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// How often each value may be used. With repetition, that is the length of a result.
    pub fn copies(&self) -> &[usize] {
        &self.copies
    }

    /// The number of items in a result.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Which kind of pool this is.
    pub fn supply(&self) -> Supply {
        self.supply
    }

    /// Whether there are too few items for even one result.
    pub fn is_short(&self) -> bool {
        self.length > self.items.len()
            && (self.supply != Supply::Unlimited || self.items.is_empty())
    }

    /// The value indices of the first result, if there is any.
    pub fn first(&self) -> Option<Vec<usize>> {
        if self.is_short() {
            return None;
        }
        // The first result takes all it may of the first value, then of the second, and so on.
        let in_order =
            self.copies.iter().enumerate().flat_map(|(index, &copies)| repeat_n(index, copies));
        Some(in_order.take(self.length).collect())
    }

    /// The values at `indices`.
    pub fn pick(&self, indices: &[usize]) -> Vec<T> {
        indices.iter().map(|&index| self.values[index]).collect()
    }

    /// For each different value, the value indices that hold it, ascending.
    pub fn indices_by_value(&self) -> FxHashMap<T, Vec<usize>>
    where
        T: Eq + Hash,
    {
        let mut indices = FxHashMap::<T, Vec<usize>>::default();
        for (index, &value) in self.values.iter().enumerate() {
            indices.entry(value).or_default().push(index);
        }
        indices
    }
}
