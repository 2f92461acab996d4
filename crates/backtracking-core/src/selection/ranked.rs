//! A list that can be entered at any rank, and its parallel iterator.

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

    /// A cursor at `rank`, or `None` past the end.
    fn cursor(&self, rank: &BigUint, limits: &Limits) -> Result<Option<Self::Cursor>, LimitError>;
}

pub(super) fn unlimited<T>(work: impl FnOnce(&Limits) -> Result<T, LimitError>) -> T {
    work(&Limits::none()).expect("there is no limit to reach")
}

/// The whole list, split between threads by rank. It is unindexed, because 21! overflows `usize`,
/// but `collect`, `find_first` and `reduce` keep the order.
#[cfg(feature = "rayon")]
pub fn par_iter<R>(list: R) -> impl ParallelIterator<Item = <R::Cursor as Iterator>::Item>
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
