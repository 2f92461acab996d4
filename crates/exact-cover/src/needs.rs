//! How often each item must and may still be covered.
//!
//! An item is *needy* while it has been covered too seldom, and *full* when it may not be covered
//! again. One with the range `2..=3` is needy at first and after one option, and full after three.
//!
//! The needy items stand at the front of a list. To take one out, swap it with the last needy one
//! and shorten the front. To undo that, only lengthen the front: the item is still just behind it.

use std::ops::RangeInclusive;

use crate::error::MAX_SIZE;

#[derive(Debug, Clone)]
pub(crate) struct Needs {
    items: Vec<Need>,
    list: Vec<u32>,
    /// The length of the list's front.
    needy: usize,
}

#[derive(Debug, Clone)]
struct Need {
    /// How many more options must cover the item. It goes below 0 as the range allows.
    lacking: i32,
    /// How many more options may cover it.
    room: u32,
    /// Where it stands in the list, if it is needy.
    place: u32,
}

impl Needs {
    pub(crate) fn new(ranges: &[RangeInclusive<usize>]) -> Self {
        // There are fewer options than `MAX_SIZE`, so any larger number means the same.
        let clipped = |times: usize| times.min(MAX_SIZE) as u32;
        let mut items = Vec::new();
        let mut list = Vec::new();
        for (range, item) in ranges.iter().zip(0..) {
            let lacking = clipped(*range.start()) as i32;
            items.push(Need { lacking, room: clipped(*range.end()), place: list.len() as u32 });
            if lacking > 0 {
                list.push(item);
            }
        }
        Self { items, needy: list.len(), list }
    }

    /// The number of items.
    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    /// The needy items, in no fixed order.
    #[inline]
    pub(crate) fn needy(&self) -> &[u32] {
        &self.list[..self.needy]
    }

    #[inline]
    pub(crate) fn lacking(&self, item: u32) -> i32 {
        self.items[item as usize].lacking
    }

    #[inline]
    pub(crate) fn room(&self, item: u32) -> u32 {
        self.items[item as usize].room
    }

    /// Counts one more option on an item that is not full.
    #[inline]
    pub(crate) fn cover(&mut self, item: u32) {
        let need = &mut self.items[item as usize];
        need.room -= 1;
        need.lacking -= 1;
        if need.lacking == 0 {
            // The item is no longer needy. Swap it to just behind the shortened front, and note the
            // new places of both items.
            self.needy -= 1;
            let place = std::mem::replace(&mut need.place, self.needy as u32);
            let last_needy = self.list[self.needy];
            self.list.swap(place as usize, self.needy);
            self.items[last_needy as usize].place = place;
        }
    }

    /// Takes back one of the items of the latest option. Those may come in any order.
    #[inline]
    pub(crate) fn uncover(&mut self, item: u32) {
        let need = &mut self.items[item as usize];
        // The items that the latest option took out stand together just behind the front. Each
        // lengthens the front by one, so in the end all are back, whatever their order.
        self.needy += usize::from(need.lacking == 0);
        need.room += 1;
        need.lacking += 1;
    }
}
