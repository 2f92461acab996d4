//! How items are picked, and the pool for that.

use std::hash::Hash;
use std::ops::RangeInclusive;

use backtracking_core::LimitError;
use selections::Pool;

pub(super) struct Shape {
    pub(super) ordered: bool,
    pub(super) sizes: RangeInclusive<usize>,
    pub(super) distinct: bool,
    pub(super) repeat: bool,
}

impl Shape {
    /// The sizes, without those that are plainly too large for so many `items`.
    pub(super) fn sizes_among(&self, items: usize) -> RangeInclusive<usize> {
        let (fewest, most) = self.sizes.clone().into_inner();
        fewest..=if self.repeat { most } else { most.min(items).max(fewest) }
    }

    pub(super) fn pool<T: Clone + Eq + Hash>(
        &self,
        items: impl IntoIterator<Item = T>,
    ) -> Result<Pool<T>, LimitError> {
        let plain = Pool::with_sizes(items, self.sizes.clone())?;
        let merged = if self.distinct { plain.distinct() } else { plain };
        if self.repeat { merged.with_repetition() } else { Ok(merged) }
    }
}
