//! Counts the results with a sum in a table that has a cell for every size and sum.
//!
//! A row is one long number, whose *digits* are its cells. With the amounts 1, 2 and 3, and in base
//! ten, digit `s` from the right is the number of ways to have the sum `s`:
//!
//! ```text
//!          no pick   one pick   two picks
//! start          1          0           0
//! with 1         1         10           0
//! with 2         1        110        1000
//! with 3         1       1110      111000
//! ```
//!
//! To take in an amount is to add to each row the one before it, shifted by that amount. The real
//! base is so large that no digit ever carries. Where any size will do, a single row adds itself.

use backtracking_core::{BigUint, LimitError, Limits, Reservation};
use itertools::iproduct;
use num_integer::Integer;

use crate::amounts::Amounts;

pub(crate) struct SumTable<'a> {
    amounts: &'a Amounts,
    /// Whether there is a row for each size.
    has_sizes: bool,
    /// Each amount is taken less this one, so that none is negative. Without sizes it is 0.
    lowest: i128,
    /// What divides all of those. The digits are for its multiples.
    stride: i128,
    /// The bits of a digit, and of a row.
    digit: u64,
    row: u64,
    /// About how many words are added.
    pub(crate) steps: u64,
    _memory: Reservation,
}

impl<'a> SumTable<'a> {
    /// `None` if it does not fit the memory limit.
    pub(crate) fn new(amounts: &'a Amounts, limits: &Limits) -> Option<Self> {
        let Amounts { of_value, copies, sum, bounds, .. } = amounts;
        let (fewest, most) = (*amounts.sizes.start(), *amounts.sizes.end());
        let lowest = i128::from(*of_value.iter().min()?);
        // If no other size can have such a sum, the sizes need not be told apart.
        let may_do = |sizes| bounds.admit((0, 0), sizes, *sum);
        let has_sizes = lowest < 0
            || fewest > 0 && may_do((0, fewest - 1))
            || may_do((most + 1, u32::MAX as usize));
        let lowest = if has_sizes { lowest } else { 0 };
        let above = || of_value.iter().map(|&amount| i128::from(amount) - lowest);
        let stride = above().fold(0, |stride, it| it.gcd(&stride)).max(1);
        let usable =
            || copies.iter().map(|&copies| if amounts.repeats { most } else { copies.min(most) });
        let bits = |number: usize| u64::from(usize::BITS - number.leading_zeros());
        // A result takes some copies of each value, or some value for each of its picks. Either
        // view bounds the count. Two spare bits keep the sum of all the digits below the base less 1.
        let digit = 2 + usable().map(bits).sum::<u64>().min(most as u64 * bits(of_value.len()));
        // No row needs a digit past the highest sum that is wanted, or that can be had.
        let wanted = sum.most() - (lowest * fewest as i128).min(lowest * most as i128);
        let total: i128 =
            above().zip(usable()).map(|(amount, copies)| amount * copies as i128).sum();
        let highest = wanted.min(total).min(above().max()? * most as i128);
        let row = u64::try_from(highest / stride + 1).ok()?.checked_mul(digit)?;
        let words = (row / 64 + 4).checked_mul(if has_sizes { most as u64 + 1 } else { 1 })?;
        let shifts = usable().map(|copies| match (amounts.repeats, has_sizes) {
            (true, true) => 1,
            (true, false) => bits(copies),
            (false, _) => copies as u64,
        });
        let steps = words.checked_mul(shifts.sum())?;
        // A step holds a few rows more.
        let _memory =
            limits.reserve(usize::try_from(words.checked_mul(16)?.checked_add(row)?).ok()?).ok()?;
        Some(Self { amounts, has_sizes, lowest, stride, digit, row, steps, _memory })
    }

    pub(crate) fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        let Amounts { of_value, copies, sum, sizes, repeats, .. } = self.amounts;
        let ones = |bits: u64| (BigUint::ONE << bits) - 1u8;
        let bits_for = |sum: i128| {
            (sum.max(0).min(self.row.into()) as u64).saturating_mul(self.digit).min(self.row)
        };
        let (mask, rows_per_pick) = (ones(self.row), usize::from(self.has_sizes));
        let mut rows = vec![BigUint::ZERO; rows_per_pick * sizes.end() + 1];
        rows[0] = BigUint::ONE;
        // In a single row, any number of copies is one choice among bundles of 1, 2, 4 and so on.
        let bundles =
            if *repeats && !self.has_sizes { usize::BITS - sizes.end().leading_zeros() } else { 1 };
        for (&amount, &copies) in of_value.iter().zip(copies) {
            let amount = (i128::from(amount) - self.lowest) / self.stride;
            let most_times = if *repeats { 1 } else { copies.min(*sizes.end()) };
            for (power, step) in iproduct!(0..bundles, 0..rows.len()) {
                limits.check()?;
                // Going backwards, each row adds those that do not have this amount yet. Going
                // forwards, they have it any number of times.
                let size = if *repeats { step } else { rows.len() - 1 - step };
                let more = (1..=most_times).map(|times| times << power).map_while(|taken| {
                    let before = &rows[size.checked_sub(rows_per_pick * taken)?];
                    Some(before << bits_for(amount * taken as i128))
                });
                if let Some(more) = more.reduce(|all, it| all + it) {
                    rows[size] += more & &mask;
                }
            }
        }
        // Cut the wanted digits out of each row. In base ten, their sum is the remainder by 9.
        let in_row = |(size, row): (usize, &BigUint)| {
            let missing = sum.less(self.lowest * size as i128);
            let (from, to) = (
                Integer::div_ceil(&missing.least, &self.stride),
                missing.most().div_euclid(self.stride) + 1,
            );
            ((row & ones(bits_for(to))) >> bits_for(from)) % ones(self.digit)
        };
        Ok(rows.iter().enumerate().skip(rows_per_pick * sizes.start()).map(in_row).sum())
    }
}

#[cfg(test)]
mod tests {
    use backtracking_core::Random;

    use super::*;
    use crate::Combinations;
    use crate::fast::sum_count::Sorted;

    #[test]
    fn the_table_agrees_with_the_merged_search() {
        let (mut random, limits) = (Random::new(1), Limits::default());
        let mut counted = [0; 2];
        for _ in 0..2000 {
            let (low, stride) = (random.below(8) as i64 - 3, 1 + random.below(3) as i64);
            let items = Vec::from_iter(
                (0..1 + random.below(7)).map(|_| stride * (low + random.below(6) as i64)),
            );
            let fewest = random.below(4).min(items.len());
            let mut all =
                Combinations::with_sizes(items, fewest..=fewest + random.below(9)).unwrap();
            all = [Ok(all.clone()), all.clone().with_repetition(), Ok(all.distinct())]
                [random.below(3)]
            .clone()
            .unwrap();
            let least = random.below(40) as i128 - 10;
            let amounts =
                all.with_sum_in(least..=least + [0, 3, 999][random.below(3)], |&it| it).amounts;
            let Some(table) = SumTable::new(&amounts, &limits) else { continue };
            let expected = Sorted::new(&amounts).count(u64::MAX, &limits).unwrap().unwrap();
            counted[usize::from(table.has_sizes)] += usize::from(expected > BigUint::ONE);
            assert_eq!(table.count(&limits), Ok(expected), "{amounts:?}");
        }
        assert!(counted.iter().all(|&cases| cases > 100), "{counted:?}");
    }
}
