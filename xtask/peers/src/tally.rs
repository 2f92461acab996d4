//! What every side of a benchmark of selections does with each result.

use std::borrow::Borrow;
use std::hint::black_box;
use std::ops::ControlFlow;

/// The number of results, and a sum that depends on all their elements and on their order.
#[derive(Debug, Default, PartialEq)]
pub struct Tally(pub u64, pub u64);

impl Tally {
    #[inline(always)]
    pub fn read(&mut self, result: &[impl Borrow<u32>]) -> ControlFlow<()> {
        // Otherwise the compiler reuses its work on the places that did not change, and reads less.
        black_box(result.as_ptr());
        let sum =
            result.iter().fold(0u64, |sum, item| sum.rotate_left(1) ^ u64::from(*item.borrow()));
        *self = Self(self.0 + 1, self.1.wrapping_add(sum));
        ControlFlow::Continue(())
    }

    pub fn of<T>(run: impl FnOnce(&mut Self) -> T) -> Self {
        let mut tally = Self::default();
        run(&mut tally);
        tally
    }

    pub fn join(self, later: Self) -> Self {
        Self(self.0 + later.0, self.1.wrapping_add(later.1))
    }
}

pub fn items(n: u32) -> Vec<u32> {
    (0..black_box(n)).collect()
}
