//! A search that is fenced in between two paths.

use itertools::Itertools;

use super::boundaries::{nth_path, running_sizes, wide_depth};
use super::edge::Edge;
use crate::{Keyed, LimitError, Limits, Restore, Search, Shard};

/// The part of a search that belongs to one [`Shard`]. It is a search itself, for any driver.
///
/// A share is everything between two paths, so the shares' solutions, joined, are the whole list.
/// The paths come from seeded estimates of the subtrees' sizes, and are the same on every machine.
#[derive(Debug, Clone)]
pub struct Share<S: Search> {
    search: S,
    start: Edge<S::Choice>,
    end: Edge<S::Choice>,
}

impl<S: Search<Choice: PartialEq> + Clone> Share<S> {
    /// Finds the boundaries of `shard`. The choices of one node must differ from each other.
    ///
    /// # Errors
    /// If a limit of time or memory is reached, or the work is cancelled.
    ///
    /// # Examples
    /// ```
    #[doc = include_str!("../stairs.doctest")]
    /// let limits = Limits::default();
    /// let mut total = BigUint::ZERO;
    /// for number in 1..=3 {
    ///     let shard = Shard::new(number, 3).unwrap();
    ///     total += count(&mut Share::new(Stairs { height: 10, at: 0 }, shard, &limits)?, &limits)?;
    /// }
    /// assert_eq!(total, 89u32.into());
    /// # Ok::<(), LimitError>(())
    /// ```
    pub fn new(mut search: S, shard: Shard, limits: &Limits) -> Result<Self, LimitError> {
        let (mut start, mut end) = (None, None);
        if shard != Shard::WHOLE {
            // Line up the subtrees at one depth, and cut where their sizes reach each fraction.
            let (depth, width) = wide_depth(&mut search, shard.total, limits)?;
            let sizes = running_sizes(&mut search, depth, width, limits)?;
            let whole = sizes[sizes.len() - 1];
            let mut boundary = |parts: u32| {
                let size = whole * f64::from(parts) / f64::from(shard.total);
                let index = sizes.partition_point(|&through| through <= size).min(sizes.len() - 1);
                nth_path(&mut search, depth, index, limits)
            };
            start = (shard.number > 1).then(|| boundary(shard.number - 1)).transpose()?;
            end = (shard.number < shard.total).then(|| boundary(shard.number)).transpose()?;
        }
        Ok(Self { search, start: Edge::new(start), end: Edge::new(end) })
    }
}

impl<S: Search> Share<S> {
    /// The state of the underlying search.
    pub fn state(&self) -> &S {
        &self.search
    }
}

impl<S: Search<Choice: PartialEq>> Search for Share<S> {
    type Choice = S::Choice;

    fn choices(&self) -> impl Iterator<Item = S::Choice> + use<S> {
        // On the start's path earlier choices are fenced off, and on the end's path later ones.
        let (first, last) = (self.start.next(), self.end.next());
        (self.search.choices())
            .skip_while(move |&choice| first.is_some_and(|first| choice != first))
            .take_while_inclusive(move |&choice| Some(choice) != last)
    }

    fn allows(&self, choice: S::Choice) -> bool {
        !self.end.is_reached() && self.search.allows(choice)
    }

    fn apply(&mut self, choice: S::Choice) {
        self.start.apply(choice);
        self.end.apply(choice);
        self.search.apply(choice);
    }

    fn undo(&mut self, choice: S::Choice) {
        self.search.undo(choice);
        self.start.undo();
        self.end.undo();
    }

    fn is_solution(&self) -> bool {
        // The nodes on the way to the start come before it, so they belong to an earlier share.
        self.search.is_solution() && self.start.next().is_none() && !self.end.is_reached()
    }
}

impl<S: Keyed<Choice: PartialEq>> Keyed for Share<S> {
    type Key = (S::Key, [Option<usize>; 2]);

    fn key(&self) -> Self::Key {
        (self.search.key(), [self.start.position(), self.end.position()])
    }

    fn level(&self) -> usize {
        self.search.level()
    }

    fn key_bytes(&self) -> usize {
        self.search.key_bytes() + size_of::<[Option<usize>; 2]>()
    }
}

impl<S: Restore<Choice: PartialEq>> Restore for Share<S> {
    fn restore(&mut self, level: usize, (key, [start, end]): &Self::Key) {
        self.search.restore(level, key);
        self.start.restore(*start);
        self.end.restore(*end);
    }

    fn last_level(&self) -> Option<usize> {
        self.search.last_level()
    }
}
