//! Splits one search between machines that never talk to each other.

use std::ops::Range;

use itertools::Itertools;

use crate::estimate::Prober;
use crate::walk::{Next, undo_all, walk};
use crate::{BigUint, Keyed, LimitError, Limits, Restore, Search};

/// One of several consecutive parts of a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    number: u32,
    total: u32,
}

impl Shard {
    /// The only part of one.
    pub const WHOLE: Self = Self { number: 1, total: 1 };

    /// Part `number` of `total`, counted from 1, if there is such a part.
    pub fn new(number: u32, total: u32) -> Option<Self> {
        (1..=total).contains(&number).then_some(Self { number, total })
    }

    /// This part's ranks in a list of `length` results. Parts differ in size by at most one.
    pub fn ranks(self, length: &BigUint) -> Range<BigUint> {
        length * (self.number - 1) / self.total..length * self.number / self.total
    }
}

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

/// A boundary, and where the search stands in relation to it.
#[derive(Debug, Clone)]
struct Edge<C> {
    path: Vec<C>,
    followed: usize,
    /// The choices made since the search left the path.
    strayed: usize,
}

impl<C: Copy + PartialEq> Edge<C> {
    fn new(path: Option<Vec<C>>) -> Self {
        Self { strayed: path.is_none().into(), path: path.unwrap_or_default(), followed: 0 }
    }

    fn position(&self) -> Option<usize> {
        (self.strayed == 0).then_some(self.followed)
    }

    fn next(&self) -> Option<C> {
        self.path.get(self.position()?).copied()
    }

    fn apply(&mut self, choice: C) {
        if self.next() == Some(choice) { self.followed += 1 } else { self.strayed += 1 }
    }

    fn undo(&mut self) {
        if self.strayed == 0 { self.followed -= 1 } else { self.strayed -= 1 }
    }

    fn restore(&mut self, position: Option<usize>) {
        (self.followed, self.strayed) = (position.unwrap_or(0), position.is_none().into());
    }
}

impl<S: Search<Choice: PartialEq> + Clone> Share<S> {
    /// Finds the boundaries of `shard`. The choices of one node must differ from each other.
    pub fn new(mut search: S, shard: Shard, limits: &Limits) -> Result<Self, LimitError> {
        let (mut start, mut end) = (None, None);
        if shard != Shard::WHOLE {
            let depth = wide_depth(&mut search, shard.total, limits)?;
            let sizes = running_sizes(&mut search, depth, limits)?;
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

    fn is_at_end(&self) -> bool {
        self.end.strayed == 0 && self.end.followed == self.end.path.len()
    }
}

/// Calls `each` with the nodes at `depth`, while it returns true.
fn for_each_at<S: Search>(
    search: &mut S,
    depth: usize,
    limits: &Limits,
    mut each: impl FnMut(&[S::Choice]) -> bool,
) -> Result<(), LimitError> {
    walk(search, limits, &mut |_: &S, path: &[S::Choice]| match path.len() < depth {
        true => Next::Descend,
        false if each(path) => Next::Skip,
        false => Next::Pause,
    })
}

/// A depth with hundreds of nodes for each shard or, failing that, the widest that was seen.
fn wide_depth<S: Search>(
    search: &mut S,
    shards: u32,
    limits: &Limits,
) -> Result<usize, LimitError> {
    const TOO_WIDE: usize = 1 << 20;
    let enough = (shards as usize).saturating_mul(512).min(1 << 16);
    let (mut widest, mut best_depth, mut depth) = (1, 0, 1);
    while widest < enough {
        let mut width = 0;
        for_each_at(search, depth, limits, |_| {
            width += 1;
            width <= TOO_WIDE
        })?;
        if width == 0 || width > TOO_WIDE {
            break;
        }
        if width >= widest {
            (widest, best_depth) = (width, depth);
        }
        // Long runs of forced choices are crossed in growing strides.
        depth += 1 + depth / 32;
    }
    Ok(best_depth)
}

/// For each node at `depth`, the estimated size of the subtrees up to and including its own.
fn running_sizes<S: Search + Clone>(
    search: &mut S,
    depth: usize,
    limits: &Limits,
) -> Result<Vec<f64>, LimitError> {
    // Deeper probes would see more of a subtree, but their luck would drown what they saw.
    const PROBE_DEPTH: usize = 12;
    const PROBES: usize = 4;
    let mut prober = Prober::new(limits);
    let mut scout = search.clone();
    let (mut sizes, mut total, mut outcome) = (Vec::new(), 0.0, Ok(()));
    for_each_at(search, depth, limits, |path| {
        path.iter().for_each(|&choice| scout.apply(choice));
        outcome = (0..PROBES).try_for_each(|_| {
            let widths = prober.probe(&mut scout, PROBE_DEPTH)?;
            total += widths.iter().rev().fold(1.0, |below, &width| below * width as f64 + 1.0);
            Ok(())
        });
        undo_all(&mut scout, path);
        sizes.push(total);
        outcome.is_ok()
    })?;
    outcome.map(|()| sizes)
}

fn nth_path<S: Search>(
    search: &mut S,
    depth: usize,
    index: usize,
    limits: &Limits,
) -> Result<Vec<S::Choice>, LimitError> {
    let (mut found, mut seen) = (Vec::new(), 0);
    for_each_at(search, depth, limits, |path| {
        if seen == index {
            found = path.to_vec();
        }
        seen += 1;
        seen <= index
    })?;
    Ok(found)
}

impl<S: Search<Choice: PartialEq>> Search for Share<S> {
    type Choice = S::Choice;

    fn choices(&self) -> impl Iterator<Item = S::Choice> + use<S> {
        let (first, last) = (self.start.next(), self.end.next());
        (self.search.choices())
            .skip_while(move |&choice| first.is_some_and(|first| choice != first))
            .take_while_inclusive(move |&choice| Some(choice) != last)
    }

    fn allows(&self, choice: S::Choice) -> bool {
        !self.is_at_end() && self.search.allows(choice)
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
        self.search.is_solution() && self.start.next().is_none() && !self.is_at_end()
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
