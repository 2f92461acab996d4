//! Which part of a list is meant.

use std::ops::{ControlFlow, Range};

use crate::{BigUint, LimitError, Limits};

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

    /// Calls `visitor` with this part of a list of `length` results, until it breaks. `from` gives
    /// the results from a rank on.
    ///
    /// # Errors
    /// If a limit is reached, in `from` too.
    pub fn visit<I: Iterator, B>(
        self,
        length: &BigUint,
        from: impl FnOnce(&BigUint) -> Result<I, LimitError>,
        limits: &Limits,
        mut visitor: impl FnMut(I::Item) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let Range { start, end } = self.ranks(length);
        // Visiting 2⁶⁴ results would take centuries, so a longer part may be cut to that.
        let results = u64::try_from(end - &start).unwrap_or(u64::MAX);
        let mut meter = limits.meter();
        for (_, result) in (0..results).zip(from(&start)?) {
            meter.tick()?;
            if let ControlFlow::Break(value) = visitor(result) {
                return Ok(ControlFlow::Break(value));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
