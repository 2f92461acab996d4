//! Finds the results with a sum by *meeting in the middle*.
//!
//! Forty amounts have 10¹² subsets, too many to search, and large amounts have too many sums to merge.
//! But each half has only 10⁶. A result is a *head* from the first half and a *tail* from the second.
//! Sort both by sum, and look for a total of 10 to 11:
//!
//! ```text
//! heads   2   5   9          2 goes with 8 and 9;  5 goes with 6;  9 goes with 1.
//! tails   1   3   6   8   9
//! ```
//!
//! The tails that fit one head are neighbours, a *run*. As the head grows, the run only moves left, so
//! one pass finds them all. Their lengths add up to the count, without any result being listed.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Random, Reservation};
use itertools::{Itertools, iproduct};
use num_integer::Integer;

use super::half::Half;
use super::sum_bounds::Missing;
use crate::amounts::Amounts;

/// The most choices in a half, which is enough for 48 amounts.
const MOST_CHOICES: usize = 1 << 24;

/// What a choice takes while its half is made, or while its runs are put in order.
const BYTES_PER_CHOICE: usize = 56;

pub(crate) struct Halves {
    heads: Half,
    tails: Half,
    sum: Missing,
    sizes: RangeInclusive<usize>,
    /// The sizes of head and tail that make some result, and how many they make.
    counts: Vec<((usize, usize), u64)>,
    _memory: Reservation,
}

/// A head, and where its tails lie among those of one size.
struct Run {
    head: u32,
    tail_size: usize,
    tails: Range<usize>,
}

impl Halves {
    /// `None` where this is no quicker than the other methods, or does not fit the memory limit.
    /// Another method is known to be as quick as `most` choices in a half.
    pub(crate) fn new(
        amounts: &Amounts,
        most: u128,
        limits: &Limits,
    ) -> Result<Option<Self>, LimitError> {
        let values = amounts.of_value.len();
        let (front, back) = (0..values / 2, values / 2..values);
        let worthwhile = most.min(states_to_merge(amounts));
        let most = worthwhile.min(MOST_CHOICES as u128) as usize;
        let choices = |values: &Range<usize>| Half::count(amounts, values.clone(), most);
        let Some((heads, tails)) = choices(&front).zip(choices(&back)) else { return Ok(None) };
        let Ok(_memory) = limits.reserve((heads + tails) * BYTES_PER_CHOICE) else {
            return Ok(None);
        };
        let mut halves = Self {
            heads: Half::new(amounts, front, limits)?,
            tails: Half::new(amounts, back, limits)?,
            sum: amounts.sum,
            sizes: amounts.sizes.clone(),
            counts: Vec::new(),
            _memory,
        };
        for sizes in iproduct!(0..halves.heads.by_size.len(), 0..halves.tails.by_size.len()) {
            if halves.sizes.contains(&(sizes.0 + sizes.1)) {
                limits.check()?;
                let count: u64 = halves.runs(sizes).map(|run| run.tails.len() as u64).sum();
                halves.counts.extend((count > 0).then_some((sizes, count)));
            }
        }
        Ok(Some(halves))
    }

    /// The runs of the heads and tails of these sizes, by the heads' sums.
    fn runs(&self, (head_size, tail_size): (usize, usize)) -> impl Iterator<Item = Run> {
        let tails = &self.tails.by_size[tail_size];
        let (mut start, mut end) = (tails.len(), tails.len());
        self.heads.by_size[head_size].iter().filter_map(move |&(sum, head)| {
            let missing = self.sum.less(sum.into());
            // Drop the tails that are now too large, and take in those that are now large enough.
            while end > 0 && i128::from(tails[end - 1].0) > missing.most() {
                end -= 1;
            }
            while start > 0 && i128::from(tails[start - 1].0) >= missing.least {
                start -= 1;
            }
            (start < end).then_some(Run { head, tail_size, tails: start..end })
        })
    }

    pub(crate) fn count(&self) -> u64 {
        self.counts.iter().map(|(_, count)| count).sum()
    }

    /// The value indices of the results, in the order of the list, without the first `skipped`.
    pub(crate) fn results(self, mut skipped: u64) -> impl Iterator<Item = Vec<usize>> + Send {
        let halves = Arc::new(self);
        let for_runs = Arc::clone(&halves);
        let runs = halves.sizes.clone().flat_map(move |size| for_runs.runs_in_order(size));
        runs.flat_map(move |run| {
            let passed = skipped.min(run.tails.len() as u64);
            skipped -= passed;
            // A run is sorted by sum. Sort what is wanted of it by number.
            let mut tails = Vec::new();
            if (passed as usize) < run.tails.len() {
                tails.extend(
                    halves.tails.by_size[run.tail_size][run.tails].iter().map(|tail| tail.1),
                );
                tails.sort_unstable_by_key(|&tail| Reverse(tail));
            }
            let halves = Arc::clone(&halves);
            tails.into_iter().skip(passed as usize).map(move |tail| halves.spell(run.head, tail))
        })
    }

    fn runs_in_order(&self, size: usize) -> Vec<Run> {
        let sizes =
            self.counts.iter().map(|&(sizes, _)| sizes).filter(|(head, tail)| head + tail == size);
        let mut runs = sizes.flat_map(|sizes| self.runs(sizes)).collect_vec();
        runs.sort_unstable_by_key(|run| Reverse(run.head));
        runs
    }

    /// The value indices of a uniformly random result, if there is any.
    pub(crate) fn sample(&self, random: &mut Random) -> Option<Vec<usize>> {
        // Draw a number below the count. Pass over whole pairs of sizes, and then over whole runs.
        let mut number = u64::try_from(random.below_big(&self.count().into())?).ok()?;
        let mut holds_it = |count: u64| {
            let is_here = number < count;
            number -= if is_here { 0 } else { count };
            is_here
        };
        let &(sizes, _) = self.counts.iter().find(|(_, count)| holds_it(*count))?;
        let run = self.runs(sizes).find(|run| holds_it(run.tails.len() as u64))?;
        let (_, tail) = self.tails.by_size[run.tail_size][run.tails.start + number as usize];
        Some(self.spell(run.head, tail))
    }

    fn spell(&self, head: u32, tail: u32) -> Vec<usize> {
        let mut indices = Vec::new();
        self.heads.spell(head, &mut indices);
        self.tails.spell(tail, &mut indices);
        indices
    }
}

/// About how many states the methods that merge equal sums would have. It is 0 if a sum could
/// overflow 64 bits, since only they can cope with that.
fn states_to_merge(amounts: &Amounts) -> u128 {
    let magnitudes = amounts.of_value.iter().map(|amount| u128::from(amount.unsigned_abs()));
    let largest_sum = magnitudes.clone().max().unwrap_or(0) * *amounts.sizes.end() as u128;
    if largest_sum > i64::MAX as u128 {
        return 0;
    }
    let sums = largest_sum / magnitudes.fold(0, |stride, it| it.gcd(&stride)).max(1);
    sums * amounts.of_value.len() as u128 * amounts.sizes.clone().count() as u128
}
