//! How items are picked, and the library's list for that.

use std::hash::Hash;

use backtracking_core::LimitError;
use combination::Combinations;
use permutation::Permutations;

use crate::answer::List;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) ordered: bool,
    pub(super) k: usize,
    pub(super) distinct: bool,
    pub(super) repeat: bool,
}

/// Builds either library's list; the two have the same methods.
macro_rules! build {
    ($library:ident, $shape:expr, $items:expr) => {{
        let plain = $library::new($items, $shape.k)?;
        let merged = if $shape.distinct { plain.distinct() } else { plain };
        if $shape.repeat { merged.with_repetition() } else { Ok(merged) }
    }};
}

impl Shape {
    pub(super) fn permutations<T: Copy + Eq + Hash>(
        self,
        items: impl IntoIterator<Item = T>,
    ) -> Result<Permutations<T>, LimitError> {
        build!(Permutations, self, items)
    }

    pub(super) fn combinations<T: Copy + Eq + Hash>(
        self,
        items: impl IntoIterator<Item = T>,
    ) -> Result<Combinations<T>, LimitError> {
        build!(Combinations, self, items)
    }

    pub(super) fn list<T: Copy + Eq + Hash>(
        self,
        items: impl IntoIterator<Item = T>,
    ) -> Result<List<T>, LimitError> {
        if self.ordered {
            self.permutations(items).map(List::Ordered)
        } else {
            self.combinations(items).map(List::Unordered)
        }
    }
}
