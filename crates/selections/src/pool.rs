//! The items to pick from.

use std::hash::Hash;
use std::ops::{Bound, RangeBounds, RangeInclusive};
use std::sync::OnceLock;

use backtracking_core::LimitError;
use rustc_hash::FxHashMap;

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

/// Validated items, and the sizes that a result may have.
///
/// Results are ordered by size, and then by *value index*. Until [`distinct`](Self::distinct)
/// merges the equal ones, every item is a value of its own.
#[derive(Debug, Clone)]
pub struct Pool<T> {
    values: Vec<T>,
    /// The items, if they are more than the values.
    unmerged: Option<Vec<T>>,
    /// Unless the supply is counted, these are only written out for whoever asks.
    copies: OnceLock<Vec<usize>>,
    shortest: usize,
    longest: usize,
    supply: Supply,
}

/// A pool without its items. Counts and ranks need no more, and so are compiled only once.
pub type Shape = Pool<()>;

impl<T: Clone> Pool<T> {
    /// Fails if there are more than [`MAX_ITEMS`] items.
    #[inline]
    pub fn with_sizes(
        items: impl IntoIterator<Item = T>,
        sizes: impl RangeBounds<usize>,
    ) -> Result<Self, LimitError> {
        let items: Vec<T> = items.into_iter().take(MAX_ITEMS + 1).collect();
        LimitError::check_size(items.len(), MAX_ITEMS, "items")?;
        Ok(Self::of_any_number(items, sizes))
    }

    /// The same with no limit, for items that will only be iterated over.
    #[inline]
    pub fn of_any_number(items: Vec<T>, sizes: impl RangeBounds<usize>) -> Self {
        let shortest = match sizes.start_bound() {
            Bound::Included(&size) => size,
            Bound::Excluded(&size) => size.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let (shortest, longest) = match sizes.end_bound() {
            Bound::Included(&size) => (shortest, size),
            // No size is below 0, and so the range is empty.
            Bound::Excluded(0) => (1, 0),
            Bound::Excluded(&size) => (shortest, size - 1),
            Bound::Unbounded => (shortest, usize::MAX),
        };
        let copies = OnceLock::new();
        Self { values: items, unmerged: None, copies, shortest, longest, supply: Supply::Once }
    }

    /// Merges equal items into one value, in order of first appearance.
    #[must_use]
    pub fn distinct(mut self) -> Self
    where
        T: Eq + Hash,
    {
        let mut indices = FxHashMap::default();
        let mut values = Vec::new();
        let mut copies = Vec::new();
        for item in self.items() {
            let index = *indices.entry(item).or_insert(values.len());
            if index == values.len() {
                values.push(item.clone());
                copies.push(0);
            }
            copies[index] += 1;
        }
        if values.len() < self.items().len() {
            let earlier = std::mem::replace(&mut self.values, values);
            self.unmerged.get_or_insert(earlier);
            self.copies = OnceLock::new();
            if self.supply != Supply::Unlimited {
                self.supply = Supply::Counted;
                self.copies = copies.into();
            }
        }
        self
    }

    /// Lets every value repeat. Fails if a size is above [`MAX_ITEMS`].
    pub fn with_repetition(self) -> Result<Self, LimitError> {
        if !self.items().is_empty() {
            LimitError::check_size(self.longest, MAX_ITEMS, "items in a result")?;
        }
        Ok(Self { supply: Supply::Unlimited, copies: OnceLock::new(), ..self })
    }

    /// What this pool is like for results of one size.
    #[inline]
    pub fn shape(&self, size: usize) -> Shape {
        Pool {
            values: vec![(); self.values.len()],
            unmerged: self.unmerged.as_ref().map(|items| vec![(); items.len()]),
            copies: if self.supply == Supply::Counted {
                self.copies.clone()
            } else {
                OnceLock::new()
            },
            shortest: size,
            longest: size,
            supply: self.supply,
        }
    }

    /// The items as they were given.
    pub fn items(&self) -> &[T] {
        self.unmerged.as_ref().unwrap_or(&self.values)
    }

    /// The values, by value index.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// How often each value may be used. With repetition, that is the greatest size of a result.
    pub fn copies(&self) -> &[usize] {
        self.copies.get_or_init(|| vec![self.copies_of(0); self.values().len()])
    }

    /// The same for one value.
    #[inline]
    pub fn copies_of(&self, index: usize) -> usize {
        match self.supply {
            Supply::Once => 1,
            Supply::Counted => self.copies()[index],
            Supply::Unlimited => self.longest,
        }
    }

    /// The number of items in a result, or in the shortest.
    pub fn length(&self) -> usize {
        self.shortest
    }

    /// The sizes that were asked for and for which there are enough items. Each has some result.
    #[inline]
    pub fn sizes(&self) -> RangeInclusive<usize> {
        let never_runs_out = self.supply == Supply::Unlimited && !self.items().is_empty();
        let most = if never_runs_out { usize::MAX } else { self.items().len() };
        self.shortest..=self.longest.min(most)
    }

    /// Whether the results have more than one size.
    pub fn has_several_sizes(&self) -> bool {
        self.sizes().start() < self.sizes().end()
    }

    /// Whether nothing repeats, and the results have every size from none of the items to all.
    pub fn has_every_size(&self) -> bool {
        self.supply != Supply::Unlimited && self.sizes() == (0..=self.items().len())
    }

    /// Which kind of pool this is.
    pub fn supply(&self) -> Supply {
        self.supply
    }

    /// Whether there are too few items for even one result.
    pub fn is_short(&self) -> bool {
        self.sizes().is_empty()
    }

    /// The value indices of the first result, if there is any.
    pub fn first(&self) -> Option<Vec<usize>> {
        self.first_of_size(self.shortest)
    }

    /// The same among the results of one size.
    #[inline]
    pub(crate) fn first_of_size(&self, size: usize) -> Option<Vec<usize>> {
        if !self.sizes().contains(&size) {
            return None;
        }
        let mut indices = vec![0; size];
        self.fill_with_first(&mut indices);
        Some(indices)
    }

    /// The first result takes all it may of the first value, then of the second, and so on.
    #[inline]
    pub(crate) fn fill_with_first(&self, indices: &mut [usize]) {
        let (mut index, mut used) = (0, 0);
        for place in indices {
            if used == self.copies_of(index) {
                (index, used) = (index + 1, 0);
            }
            *place = index;
            used += 1;
        }
    }

    /// The values at `indices`.
    #[inline(always)]
    pub fn pick(&self, indices: &[usize]) -> Vec<T> {
        let values = self.values();
        let mut result = Vec::with_capacity(indices.len());
        result.extend(indices.iter().map(|&index| values[index].clone()));
        result
    }

    /// For each different value, the value indices that hold it, ascending.
    pub fn indices_by_value(&self) -> FxHashMap<T, Vec<usize>>
    where
        T: Eq + Hash,
    {
        let mut indices = FxHashMap::<T, Vec<usize>>::default();
        for (index, value) in self.values().iter().enumerate() {
            indices.entry(value.clone()).or_default().push(index);
        }
        indices
    }
}
