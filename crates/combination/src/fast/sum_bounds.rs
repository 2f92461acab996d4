//! The least and the most that the remaining picks can add up to.
//!
//! Take 3 of 1..6 with the sum 14. After picking 1, two more of 2..6 give from 2 + 3 = 5 to 5 + 6 = 11.
//! But 13 is missing, so nothing below 1 needs a look. Sums also move in strides: two of 2, 4, 6 and 8
//! always give 2 + 2 plus a multiple of 2, and so never 11.
//!
//! The tables take one sort to build. After that, a test is a few lookups.

use std::iter::repeat_n;

use backtracking_core::selection::{Pool, Supply};
use itertools::Itertools;
use num_integer::Integer;
use rustc_hash::FxHashMap;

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
    /// For each position, the lowest and highest rank by size of the items from there on.
    ranks: Vec<(usize, usize)>,
    /// For each position, the largest number that divides all differences of the items from there on.
    strides: Vec<u64>,
    /// The value indices that hold each value.
    holders: FxHashMap<i64, Vec<usize>>,
}

impl Bounds {
    pub(crate) fn new(pool: &Pool<i64>) -> Self {
        let repeats = pool.supply() == Supply::Unlimited;
        // Lay out the row. With repetition, one copy stands for them all.
        let mut row = Vec::new();
        let mut starts = vec![0];
        for (&value, &copies) in pool.values().iter().zip(pool.copies()) {
            row.extend(repeat_n(value, if repeats { 1 } else { copies }));
            starts.push(row.len());
        }
        // Go through it by size, to add up the smallest items and to give each its rank.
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
        Self { repeats, starts, smallest, ranks, strides, holders: pool.indices_by_value() }
    }

    /// Whether `picks` more might add up to `sum`, once `used` copies of value `index` are taken.
    pub(crate) fn admit(&self, (index, used): (usize, usize), picks: usize, sum: i128) -> bool {
        let position = self.starts[index] + if self.repeats { 0 } else { used };
        // The sum of the items whose ranks by size are `from..to`.
        let between = |from: usize, to: usize| self.smallest[to] - self.smallest[from];
        let (least, most) = match self.ranks.get(position) {
            _ if picks == 0 => (0, 0),
            // With repetition, every pick may be the smallest item, or the largest.
            Some(&(low, high)) if self.repeats => {
                (between(low, low + 1) * picks as i128, between(high, high + 1) * picks as i128)
            }
            Some(&(low, high)) if picks <= self.ranks.len() - position => {
                (between(low, low + picks), between(high + 1 - picks, high + 1))
            }
            // Fewer items are left than picks.
            _ => return false,
        };
        // Swapping one item for another changes the sum by a multiple of the stride.
        let stride = self.strides.get(position).filter(|&&stride| stride > 1);
        (least..=most).contains(&sum)
            && stride
                .is_none_or(|&stride| (sum - self.base(position, picks)) % i128::from(stride) == 0)
    }

    /// The sum of `picks` copies of the smallest item from `position` on.
    fn base(&self, position: usize, picks: usize) -> i128 {
        let low = self.ranks[position].0;
        (self.smallest[low + 1] - self.smallest[low]) * picks as i128
    }

    /// The value indices, from `first` on, that hold `value`.
    pub(crate) fn holders(&self, value: i128, first: usize) -> &[usize] {
        let holders = i64::try_from(value).ok().and_then(|value| self.holders.get(&value));
        holders.map_or(&[], |holders| &holders[holders.partition_point(|&index| index < first)..])
    }
}
