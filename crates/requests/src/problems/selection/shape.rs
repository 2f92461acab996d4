//! How items are picked, and the library's list for that.

use std::hash::Hash;
use std::ops::RangeInclusive;

use backtracking_core::LimitError;
use backtracking_core::selection::Selection;

use crate::answer::List;

#[derive(Clone)]
pub(super) struct Shape {
    pub(super) ordered: bool,
    pub(super) sizes: RangeInclusive<usize>,
    pub(super) distinct: bool,
    pub(super) repeat: bool,
}

impl Shape {
    pub(super) fn select<S: Selection<Item: Eq + Hash>>(
        &self,
        items: impl IntoIterator<Item = S::Item>,
    ) -> Result<S, LimitError> {
        let plain = S::with_sizes(items, self.sizes.clone())?;
        let merged = if self.distinct { plain.distinct() } else { plain };
        if self.repeat { merged.with_repetition() } else { Ok(merged) }
    }

    pub(super) fn list<T: Copy + Eq + Hash>(
        &self,
        items: impl IntoIterator<Item = T>,
    ) -> Result<List<T>, LimitError> {
        if self.ordered {
            self.select(items).map(List::Ordered)
        } else {
            self.select(items).map(List::Unordered)
        }
    }
}
