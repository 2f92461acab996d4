//! One search for each size, one after another, as a single search.

use std::ops::RangeInclusive;

use backtracking_core::{Keyed, Search};
use itertools::Either;

/// The first choice is a size. The others are those of the search that `start` makes for that size.
#[derive(Debug, Clone)]
pub struct BySize<S, F> {
    sizes: RangeInclusive<usize>,
    start: F,
    /// The latest size and its search. That is kept after an undo, since it is slow to make.
    latest: Option<(usize, S)>,
    depth: usize,
}

impl<S, F: Fn(usize) -> S> BySize<S, F> {
    /// The root, at which no size is chosen.
    pub fn new(sizes: RangeInclusive<usize>, start: F) -> Self {
        Self { sizes, start, latest: None, depth: 0 }
    }

    /// The search for the size that is chosen, if one is.
    #[inline]
    pub fn state(&self) -> Option<&S> {
        self.latest.as_ref().filter(|_| self.depth > 0).map(|(_, search)| search)
    }
}

impl<S: Search<Choice = usize>, F: Fn(usize) -> S> Search for BySize<S, F> {
    type Choice = usize;

    #[inline]
    fn choices(&self) -> impl Iterator<Item = usize> + use<S, F> {
        match self.state() {
            None => Either::Left(self.sizes.clone()),
            Some(search) => Either::Right(search.choices()),
        }
    }

    #[inline]
    fn allows(&self, choice: usize) -> bool {
        self.state().is_none_or(|search| search.allows(choice))
    }

    #[inline]
    fn apply(&mut self, choice: usize) {
        match &mut self.latest {
            Some((_, search)) if self.depth > 0 => search.apply(choice),
            Some((size, _)) if *size == choice => {}
            _ => self.latest = Some((choice, (self.start)(choice))),
        }
        self.depth += 1;
    }

    #[inline]
    fn undo(&mut self, choice: usize) {
        self.depth -= 1;
        if let Some((_, search)) = &mut self.latest
            && self.depth > 0
        {
            search.undo(choice);
        }
    }

    #[inline]
    fn is_solution(&self) -> bool {
        self.state().is_some_and(S::is_solution)
    }
}

/// The inner key must tell how many places are left, since it is not told the size.
impl<S: Keyed<Choice = usize>, F: Fn(usize) -> S> Keyed for BySize<S, F> {
    type Key = Option<S::Key>;

    fn key(&self) -> Self::Key {
        self.state().map(S::key)
    }

    fn level(&self) -> usize {
        self.state().map_or(0, |search| search.level() + 1)
    }
}
