//! The least and the most that the remaining picks can add up to.
//!
//! Take 3 of 1..6 with the sum 14. After picking 1, two more of 2..6 give from 2 + 3 = 5 to 5 + 6 = 11.
//! But 13 is missing, so no result starts with 1. Sums also move in strides: two of 2, 4, 6 and 8
//! always give 2 + 2 plus a multiple of 2, and so never 11.
//!
//! If the number of picks may vary, the least sum takes as many negative items as it may and no
//! more of the others than it must. The greatest sum does the opposite.
//!
//! The tables take one sort to build. After that, a test is a few lookups.

use std::iter::repeat_n;

use itertools::Itertools;
use num_integer::Integer;
use rustc_hash::FxHashMap;

/// What is still missing: any sum from `least` up to `least + slack` will do.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Missing {
    pub(crate) least: i128,
    pub(crate) slack: i128,
}

impl Missing {
    pub(crate) fn most(self) -> i128 {
        self.least + self.slack
    }

    pub(crate) fn less(self, amount: i128) -> Self {
        Self { least: self.least - amount, ..self }
    }

    pub(crate) fn is_met(self) -> bool {
        (self.least..=self.most()).contains(&0)
    }
}

/// All copies of all values stand in a row, in order of value index. The picks from some position
/// on are at least the smallest item there and the ones next in size, and likewise at most. For
/// sorted items these bounds are exact.
#[derive(Debug, Clone)]
pub(crate) struct Bounds {
    repeats: bool,
    /// The position of each value's first copy, and then the length of the row.
    starts: Vec<usize>,
    /// The sums of the 0, 1, 2, … smallest items.
    smallest: Vec<i128>,
    /// How many items are below 0.
    negatives: usize,
    /// For each position, the lowest and highest rank by amount of the items from there on.
    ranks: Vec<(usize, usize)>,
    /// For each position, the largest number that divides all differences of the items from there on.
    strides: Vec<u64>,
    /// The value indices that hold each value.
    holders: FxHashMap<i64, Vec<usize>>,
}

impl Bounds {
    /// For values with these `amounts` and `copies`.
    pub(crate) fn new(amounts: &[i64], copies: &[usize], repeats: bool) -> Self {
        // Lay out the row. With repetition, one copy stands for them all.
        let mut row = Vec::new();
        let mut starts = vec![0];
        for (&amount, &copies) in amounts.iter().zip(copies) {
            row.extend(repeat_n(amount, if repeats { 1 } else { copies }));
            starts.push(row.len());
        }
        // Go through it by amount, to add up the smallest items and to give each its rank.
        let mut smallest = vec![0];
        let mut ranks = vec![(0, 0); row.len()];
        for (rank, position) in (0..row.len()).sorted_by_key(|&position| row[position]).enumerate()
        {
            smallest.push(smallest[rank] + i128::from(row[position]));
            ranks[position] = (rank, rank);
        }
        // Go through it backwards, so that each position sums up all the later ones.
        let mut strides = vec![0; row.len()];
        for position in (1..row.len()).rev() {
            strides[position - 1] =
                row[position - 1].abs_diff(row[position]).gcd(&strides[position]);
            let (own, _) = ranks[position - 1];
            let (lowest, highest) = ranks[position];
            ranks[position - 1] = (own.min(lowest), own.max(highest));
        }
        let negatives = row.iter().filter(|&&amount| amount < 0).count();
        let mut holders = FxHashMap::<i64, Vec<usize>>::default();
        for (index, &amount) in amounts.iter().enumerate() {
            holders.entry(amount).or_default().push(index);
        }
        Self { repeats, starts, smallest, negatives, ranks, strides, holders }
    }

    /// How many items are left once `used` copies of value `index` are taken.
    pub(crate) fn items_left(&self, (index, used): (usize, usize)) -> usize {
        match self.ranks.len() - self.starts[index] {
            0 => 0,
            _ if self.repeats => usize::MAX,
            left => left - used,
        }
    }

    /// Whether from `fewest` to `most` more picks might add up to what is `missing`, once `used`
    /// copies of value `index` are taken.
    pub(crate) fn admit(
        &self,
        (index, used): (usize, usize),
        (fewest, most): (usize, usize),
        missing: Missing,
    ) -> bool {
        let most = most.min(self.items_left((index, used)));
        if fewest > most || most == 0 {
            return fewest == 0 && missing.is_met();
        }
        let position = self.starts[index] + if self.repeats { 0 } else { used };
        let smallest = self.between(self.ranks[position].0, self.ranks[position].0 + 1);
        let (least_sum, most_sum) = self.extremes(position, fewest, most);
        let (from, to) = (least_sum.max(missing.least), most_sum.min(missing.most()));
        // Swapping one item for another changes the sum by a multiple of the stride. So does one
        // pick more, if the stride is made to divide an item.
        let mut stride = self.strides[position];
        if fewest < most && stride != 1 {
            stride = stride.gcd(&(smallest.unsigned_abs() as u64));
        }
        let to_next_sum = || (smallest * fewest as i128 - from).rem_euclid(stride.into());
        from <= to && (stride <= 1 || from + to_next_sum() <= to)
    }

    /// The least sum of such picks from value `index` on, if every sum of theirs would do.
    pub(crate) fn least_if_any_does(
        &self,
        index: usize,
        (fewest, most): (usize, usize),
        missing: Missing,
    ) -> Option<i128> {
        let most = most.min(self.items_left((index, 0)));
        let can_pick = most > 0 && fewest <= most;
        let (least_sum, most_sum) =
            if can_pick { self.extremes(self.starts[index], fewest, most) } else { (0, 0) };
        (missing.least <= least_sum && most_sum <= missing.most()).then_some(least_sum)
    }

    /// The least and the most that such picks from `position` on add up to.
    #[inline]
    fn extremes(&self, position: usize, fewest: usize, most: usize) -> (i128, i128) {
        let (low, high) = self.ranks[position];
        if self.repeats {
            // With repetition, every pick may be the smallest item, or the largest.
            let (smallest, largest) = (self.between(low, low + 1), self.between(high, high + 1));
            let (fewest, most) = (fewest as i128, most as i128);
            return (
                (smallest * fewest).min(smallest * most),
                (largest * fewest).max(largest * most),
            );
        }
        let for_least = self.negatives.saturating_sub(low).clamp(fewest, most);
        let for_most = (high + 1).saturating_sub(self.negatives).clamp(fewest, most);
        (self.between(low, low + for_least), self.between(high + 1 - for_most, high + 1))
    }

    /// The sum of the items whose ranks by amount are `from..to`.
    #[inline]
    fn between(&self, from: usize, to: usize) -> i128 {
        self.smallest[to] - self.smallest[from]
    }

    /// The value indices, from `first` on, that hold `value`.
    pub(crate) fn holders(&self, value: i128, first: usize) -> &[usize] {
        let holders = i64::try_from(value).ok().and_then(|value| self.holders.get(&value));
        holders.map_or(&[], |holders| &holders[holders.partition_point(|&index| index < first)..])
    }
}
