//! Random choices for generators, scaled from tiny inputs to the judge's limits.

use std::ops::RangeInclusive;

use backtracking_core::{BigUint, Random};

pub(crate) struct Dice {
    random: Random,
    /// From 0, for the smallest inputs, to 100.
    pub(crate) scale: u32,
}

impl Dice {
    pub(crate) fn new(seed: u64, scale: u32) -> Self {
        Self { random: Random::new(seed), scale }
    }

    pub(crate) fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.random.below(range.end() - range.start() + 1)
    }

    /// A number from 1 to `most`.
    pub(crate) fn roll_big(&mut self, most: &BigUint) -> BigUint {
        self.random.below_big(most).unwrap_or_default() + 1u32
    }

    /// A size from `range` that suits the scale. Up to half the scale it stays within ten of the
    /// least, and from there it grows evenly or, in a wide range, geometrically.
    pub(crate) fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let width = (range.end() - range.start()) as u128;
        let readable = width.isqrt().min(10);
        let reach = match self.scale.checked_sub(50) {
            None => (readable * u128::from(self.scale)).div_ceil(50),
            Some(50..) => width,
            Some(past) if width <= 128 => readable + (width - readable) * u128::from(past) / 50,
            Some(past) => (width
                >> ((width / readable.max(1)).max(1).ilog2() * (50 - past)).div_ceil(50))
            .max(readable),
        } as usize;
        range.start() + self.roll(reach / 2..=reach)
    }

    pub(crate) fn chance(&mut self, percent: usize) -> bool {
        self.random.below(100) < percent
    }

    pub(crate) fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.random.below(options.len())].clone()
    }

    /// `amount` different numbers from `range`, in random order.
    pub(crate) fn distinct(&mut self, amount: usize, range: RangeInclusive<usize>) -> Vec<usize> {
        let offsets = self.random.distinct(amount, range.end() + 1 - range.start());
        offsets.into_iter().map(|offset| range.start() + offset).collect()
    }

    pub(crate) fn shuffled<T: Clone>(&mut self, items: &[T]) -> Vec<T> {
        let order = self.random.distinct(items.len(), items.len());
        order.into_iter().map(|index| items[index].clone()).collect()
    }

    pub(crate) fn grid<T>(
        &mut self,
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(&mut Self) -> T,
    ) -> Vec<Vec<T>> {
        (0..rows).map(|_| (0..columns).map(|_| cell(self)).collect()).collect()
    }
}
