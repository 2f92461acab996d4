//! Iterators over a list that can be entered at any rank.

use std::cell::OnceCell;
use std::iter::FusedIterator;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

use crate::{BigUint, LimitError, Limits};

/// A list that knows its length and can start anywhere.
pub trait Ranked {
    /// Reads the list from some rank to its end.
    type Cursor: FusedIterator;

    /// The length of the list.
    fn total(&self, limits: &Limits) -> Result<BigUint, LimitError>;

    /// The length for `size_hint`, if it is known. `collect` asks for it unbidden, so a list that
    /// can be slow to count should have a quicker answer. All lengths above 2¹⁰⁰ give the same
    /// hint, since no reader comes near their end, so any of them may stand for any other.
    fn total_for_hint(&self) -> Option<BigUint> {
        self.total(&Limits::default()).ok()
    }

    /// A cursor at `rank`, or `None` past the end.
    fn cursor(&self, rank: &BigUint, limits: &Limits) -> Result<Option<Self::Cursor>, LimitError>;
}

type Item<R> = <<R as Ranked>::Cursor as Iterator>::Item;

fn unlimited<T>(work: impl FnOnce(&Limits) -> Result<T, LimitError>) -> T {
    work(&Limits::none()).expect("there is no limit to reach")
}

/// The whole list, with an `nth` that jumps and a `size_hint` from [`Ranked::total_for_hint`].
pub fn iter<R: Ranked>(list: R) -> impl FusedIterator<Item = Item<R>> {
    let cursor = unlimited(|limits| list.cursor(&BigUint::ZERO, limits));
    Iter { list, cursor, start: BigUint::ZERO, steps: 0, total: OnceCell::new() }
}

struct Iter<R: Ranked> {
    list: R,
    cursor: Option<R::Cursor>,
    /// The next rank is `start + steps`. Keeping them apart keeps `next` free of big numbers.
    start: BigUint,
    steps: u64,
    total: OnceCell<Option<BigUint>>,
}

impl<R: Ranked> Iterator for Iter<R> {
    type Item = Item<R>;

    fn next(&mut self) -> Option<Item<R>> {
        let item = self.cursor.as_mut()?.next()?;
        self.steps += 1;
        Some(item)
    }

    fn nth(&mut self, skipped: usize) -> Option<Item<R>> {
        const WORTH_A_JUMP: usize = 64;
        if skipped < WORTH_A_JUMP {
            (0..skipped).try_for_each(|_| self.next().map(drop))?;
        } else {
            self.start += u128::from(std::mem::take(&mut self.steps)) + skipped as u128;
            self.cursor = unlimited(|limits| self.list.cursor(&self.start, limits));
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let Some(total) = self.total.get_or_init(|| self.list.total_for_hint()) else {
            return (0, None);
        };
        // A jump may have gone past the end.
        let passed = (&self.start + self.steps).min(total.clone());
        match usize::try_from(total - passed) {
            Ok(left) => (left, Some(left)),
            Err(_) => (usize::MAX, None),
        }
    }
}

impl<R: Ranked> FusedIterator for Iter<R> {}

/// The whole list, split between threads by rank. It is unindexed, because 21! overflows `usize`,
/// but `collect`, `find_first` and `reduce` keep the order.
#[cfg(feature = "rayon")]
pub fn par_iter<R>(list: R) -> impl ParallelIterator<Item = Item<R>>
where
    R: Ranked<Cursor: Iterator<Item: Send>> + Send + Sync,
{
    const SMALLEST_PART: u32 = 256;
    let ranks = BigUint::ZERO..unlimited(|limits| list.total(limits));
    let halves = rayon::iter::split(ranks, |ranks| {
        if &ranks.end - &ranks.start < SMALLEST_PART.into() {
            return (ranks, None);
        }
        let middle: BigUint = (&ranks.start + &ranks.end) >> 1;
        (ranks.start..middle.clone(), Some(middle..ranks.end))
    });
    halves.flat_map_iter(move |ranks| {
        // No thread lives to read more than `u64::MAX` results.
        let length = u64::try_from(ranks.end - &ranks.start).unwrap_or(u64::MAX);
        let cursor = unlimited(|limits| list.cursor(&ranks.start, limits));
        (0..length).zip(cursor.into_iter().flatten()).map(|(_, item)| item)
    })
}
