//! Counts the results with a sum by deciding, value after value, how many copies to take.
//!
//! Take 4 of 1..8 with the sum 18. Once 1 to 4 are decided, taking 1 and 4 leaves the same task as
//! taking 2 and 3: two more picks must give 13. So the two merge into one state, reached in 2 ways.
//! It can finish with 5 and 8 or with 6 and 7, which accounts for 4 results.
//!
//! The core's level-by-level count does the merging. For each value, it costs as much as there are
//! pairs of picks and sums that the bounds admit.

use backtracking_core::selection::{Pool, Supply};
use backtracking_core::{BigUint, Keyed, LimitError, Limits, Restore, Search, count_by_level};
use itertools::Itertools;

use super::sum_bounds::Bounds;

pub(crate) fn count(pool: &Pool<i64>, sum: i128, limits: &Limits) -> Result<BigUint, LimitError> {
    // The order does not change the count, and sorted items have exact bounds.
    let sorted = match pool.supply() {
        Supply::Once => Pool::new(pool.values().iter().copied().sorted(), pool.length())?,
        Supply::Counted => {
            Pool::new(pool.items().iter().copied().sorted(), pool.length())?.distinct()
        }
        Supply::Unlimited => {
            Pool::new(pool.values().iter().copied().sorted(), pool.length())?.with_repetition()?
        }
    };
    let state = State { index: 0, picks: pool.length(), missing: sum };
    count_by_level(&Taking { pool: &sorted, bounds: &Bounds::new(&sorted), state }, limits)
}

/// The values before `index` are decided, and `picks` more items must add up to `missing`.
#[derive(Clone, Copy)]
struct State {
    index: usize,
    picks: usize,
    missing: i128,
}

#[derive(Clone)]
struct Taking<'a> {
    pool: &'a Pool<i64>,
    bounds: &'a Bounds,
    state: State,
}

impl<'a> Search for Taking<'a> {
    /// The state before and after.
    type Choice = (State, State);

    fn choices(&self) -> impl Iterator<Item = Self::Choice> + use<'a> {
        let from @ State { index, picks, missing } = self.state;
        let value = i128::from(self.pool.values().get(index).copied().unwrap_or(0));
        let choices = match (picks, self.pool.copies().get(index)) {
            (0, _) | (_, None) => 0,
            (1, _) => self.bounds.holders(missing, index).len(),
            // Take none of this value, or one, and so on.
            (_, Some(&copies)) => copies.min(picks) + 1,
        };
        (0..choices).map(move |taken| {
            let to = if picks == 1 {
                // The last pick is looked up, not waited for. Each item that fits is one way to finish.
                State { index: index + 1, picks: 0, missing: 0 }
            } else {
                let missing = missing - value * taken as i128;
                State { index: index + 1, picks: picks - taken, missing }
            };
            (from, to)
        })
    }

    fn allows(&self, (_, to): Self::Choice) -> bool {
        self.bounds.admit((to.index, 0), to.picks, to.missing)
    }

    fn apply(&mut self, (_, to): Self::Choice) {
        self.state = to;
    }

    fn undo(&mut self, (from, _): Self::Choice) {
        self.state = from;
    }

    fn is_solution(&self) -> bool {
        self.state.picks == 0 && self.state.missing == 0
    }
}

impl Keyed for Taking<'_> {
    type Key = (usize, i128);

    fn key(&self) -> Self::Key {
        (self.state.picks, self.state.missing)
    }

    fn level(&self) -> usize {
        self.state.index
    }
}

impl Restore for Taking<'_> {
    fn restore(&mut self, index: usize, &(picks, missing): &Self::Key) {
        self.state = State { index, picks, missing };
    }

    fn last_level(&self) -> Option<usize> {
        Some(self.pool.values().len())
    }
}
