//! Counts and draws the results with a sum by deciding, value after value, how many copies to take.
//!
//! Take 4 of 1..8 with the sum 18. Once 1 to 4 are decided, taking 1 and 4 leaves the same task as
//! taking 2 and 3: two more picks must give 13. So the two merge into one state, reached in 2 ways.
//! It can finish with 5 and 8 or with 6 and 7, which accounts for 4 results.
//!
//! The core's level-by-level count does the merging. For each value, it costs as much as there are
//! pairs of picks and sums that the bounds admit.
//!
//! With several sizes, a state has the fewest and the most picks that are left. The most is cut down
//! to what could still be used, so that states merge even if they have picked different numbers.

use std::iter::repeat_n;

use backtracking_core::{
    BigUint, Keyed, LimitError, Limits, Random, Restore, Sampler, Search, count_by_level_within,
};
use itertools::Itertools;

use super::sum_bounds::{Bounds, Missing};
use crate::amounts::Amounts;

/// The values by amount. The order does not change the count, and sorted items have exact bounds.
pub(crate) struct Sorted<'a> {
    amounts: &'a Amounts,
    /// The value index and the amount at each position.
    indices: Vec<usize>,
    by_amount: Vec<i64>,
    bounds: Bounds,
}

impl<'a> Sorted<'a> {
    pub(crate) fn new(amounts: &'a Amounts) -> Self {
        let all = 0..amounts.of_value.len();
        let indices = all.sorted_by_key(|&index| amounts.of_value[index]).collect_vec();
        let by_amount = indices.iter().map(|&index| amounts.of_value[index]).collect_vec();
        let copies = indices.iter().map(|&index| amounts.copies[index]).collect_vec();
        let bounds = Bounds::new(&by_amount, &copies, amounts.repeats);
        Self { amounts, indices, by_amount, bounds }
    }

    /// `None` if that takes more than this much `work`, as the core measures it.
    pub(crate) fn count(&self, work: u64, limits: &Limits) -> Result<Option<BigUint>, LimitError> {
        self.root()
            .map_or(Ok(Some(BigUint::ZERO)), |root| count_by_level_within(&root, &|_| work, limits))
    }

    /// A function that draws the value indices of a uniformly random result, if there is any.
    pub(crate) fn sampler(
        &self,
        limits: &Limits,
    ) -> Result<impl FnMut(&mut Random) -> Option<Vec<usize>>, LimitError> {
        let mut sampler = self.root().map(|root| Sampler::new(root, limits)).transpose()?;
        Ok(move |random: &mut Random| {
            let path = sampler.as_mut()?.sample(random)?;
            let taken = |step: &Step| repeat_n(self.indices[step.position], step.copies);
            Some(path.iter().flat_map(taken).sorted().collect())
        })
    }

    fn root(&self) -> Option<Taking<'_>> {
        let sizes = &self.amounts.sizes;
        let state = self.state(0, (*sizes.start(), *sizes.end()), self.amounts.sum)?;
        Some(Taking { sorted: self, state })
    }

    /// The state that stands for all with the same future, or `None` if that has no result.
    fn state(
        &self,
        position: usize,
        (fewest, most): (usize, usize),
        missing: Missing,
    ) -> Option<State> {
        let mut most = most.min(self.bounds.items_left((position, 0)));
        if fewest < most && self.by_amount[position] > 0 {
            // More picks than this would overshoot, even if all were the smallest that is left.
            let affordable = missing.most().max(0) / i128::from(self.by_amount[position]);
            most = most.min(affordable.try_into().unwrap_or(usize::MAX));
        }
        let is_alive = self.bounds.admit((position, 0), (fewest, most), missing);
        // Once the sum is sure to be met, it no longer matters how much is missing.
        let missing = self
            .bounds
            .least_if_any_does(position, (fewest, most), missing)
            .unwrap_or(missing.least);
        is_alive.then_some(State { position, picks: (fewest, most), missing })
    }
}

/// The values before `position` are decided, and some more `picks` must make up what is `missing`.
#[derive(Clone, Copy)]
struct State {
    position: usize,
    picks: (usize, usize),
    missing: i128,
}

/// To take some `copies` of the value at `position`.
#[derive(Clone, Copy)]
struct Step {
    position: usize,
    copies: usize,
    before: State,
    after: State,
}

#[derive(Clone)]
struct Taking<'a> {
    sorted: &'a Sorted<'a>,
    state: State,
}

impl<'a> Search for Taking<'a> {
    type Choice = Step;

    fn choices(&self) -> impl Iterator<Item = Step> + use<'a> {
        let (sorted, before) = (self.sorted, self.state);
        let State { position: here, picks: (fewest, most), .. } = before;
        let missing = Missing { least: before.missing, ..sorted.amounts.sum };
        let (fitting, copies) = match most {
            0 => (0..0, 0..0),
            // The last pick is looked up, not waited for: any later value that fits, or none.
            1 => {
                let below = |sum| sorted.by_amount.partition_point(|&it| i128::from(it) < sum);
                (here.max(below(missing.least))..below(missing.most() + 1), 0..1)
            }
            // Take none of this value, or one, and so on.
            _ => (0..0, 0..sorted.amounts.copies[sorted.indices[here]].min(most) + 1),
        };
        let options =
            fitting.map(|position| (position, 1)).chain(copies.map(move |copies| (here, copies)));
        options.filter_map(move |(position, copies)| {
            let picks = (fewest.saturating_sub(copies), if most == 1 { 0 } else { most - copies });
            let missing = missing.less(i128::from(sorted.by_amount[position]) * copies as i128);
            Some(Step { position, copies, before, after: sorted.state(here + 1, picks, missing)? })
        })
    }

    fn apply(&mut self, step: Step) {
        self.state = step.after;
    }

    fn undo(&mut self, step: Step) {
        self.state = step.before;
    }

    fn is_solution(&self) -> bool {
        // A state with no picks left exists only if its sum was met.
        self.state.picks.1 == 0
    }
}

impl Keyed for Taking<'_> {
    type Key = ((usize, usize), i128);

    fn key(&self) -> Self::Key {
        (self.state.picks, self.state.missing)
    }

    fn level(&self) -> usize {
        self.state.position
    }
}

impl Restore for Taking<'_> {
    fn restore(&mut self, position: usize, &(picks, missing): &Self::Key) {
        self.state = State { position, picks, missing };
    }

    fn last_level(&self) -> Option<usize> {
        Some(self.sorted.by_amount.len())
    }
}
