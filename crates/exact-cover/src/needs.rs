//! How often each item must and may still be covered.
//!
//! An item is *needy* while it has been covered too seldom, and *full* when it may not be covered
//! again. One with the range `2..=3` is needy at first and after one option, and full after three.
//!
//! Most items have room for just one option. To cover such an item kills all its holders, so nobody
//! asks about it again, and it need not be counted down. That leaves nothing to undo.

use std::ops::RangeInclusive;

use crate::error::MAX_SIZE;

#[derive(Debug, Clone)]
pub(crate) struct Needs {
    items: Vec<Need>,
    /// The items that have been counted down, the latest last.
    trail: Vec<usize>,
}

#[derive(Debug, Clone)]
struct Need {
    /// How many more options must cover the item. It goes below 0 as the range allows.
    lacking: i32,
    /// How many more options may cover it.
    room: u32,
}

impl Needs {
    pub(crate) fn new(ranges: &[RangeInclusive<usize>]) -> Self {
        // There are fewer options than `MAX_SIZE`, so any larger number means the same.
        let clipped = |times: &usize| *times.min(&MAX_SIZE) as u32;
        let need = |range: &RangeInclusive<usize>| Need {
            lacking: clipped(range.start()) as i32,
            room: clipped(range.end()),
        };
        Self { items: ranges.iter().map(need).collect(), trail: Vec::new() }
    }

    /// The number of items.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    /// The length of a set of items.
    #[inline]
    pub(crate) fn words(&self) -> usize {
        self.items.len().div_ceil(64)
    }

    #[inline]
    pub(crate) fn lacking(&self, item: usize) -> i32 {
        self.items[item].lacking
    }

    #[inline]
    pub(crate) fn room(&self, item: usize) -> u32 {
        self.items[item].room
    }

    /// Counts one more option on an item that has room for several, and says if it is still needy.
    #[inline]
    pub(crate) fn count_down(&mut self, item: usize) -> bool {
        self.trail.push(item);
        let need = &mut self.items[item];
        need.room -= 1;
        need.lacking -= 1;
        need.lacking > 0
    }

    /// How often items have been counted down.
    #[inline]
    pub(crate) fn counted(&self) -> usize {
        self.trail.len()
    }

    /// Undoes all but the first `counted` of those.
    #[inline]
    pub(crate) fn go_back_to(&mut self, counted: usize) {
        while self.trail.len() > counted
            && let Some(item) = self.trail.pop()
        {
            self.items[item].room += 1;
            self.items[item].lacking += 1;
        }
    }
}
