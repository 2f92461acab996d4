//! Which part of a list is meant.

use std::ops::Range;

use crate::BigUint;

/// One of several consecutive parts of a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    pub(super) number: u32,
    pub(super) total: u32,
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
