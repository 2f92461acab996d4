//! Results with a given sum: the search of `summing.rs`, pruned by a test on each prefix.

use std::ops::ControlFlow;

use backtracking_core::selection::{Picks, Pool, Pruned, Reason, Reasoned};
use backtracking_core::{BigUint, DeadEnds, Iter, LimitError, Limits, Shard, Share, Trace};

use crate::fast::sum_bounds::Bounds;
use crate::fast::sum_count;
use crate::summing::Summing;

/// The combinations of integers that have a given sum.
///
/// Unlike the plain list, these have to be searched for, so every verb takes limits.
///
/// # Examples
/// ```
/// use combination::{Combinations, Limits};
///
/// let all = Combinations::example();
/// let (tens, limits) = (all.with_sum(10), Limits::default());
/// assert_eq!(tens.count(&limits)?, 3u32.into());
/// assert_eq!(tens.solve(&limits)?, Some(vec![1, 3, 6]));
/// assert_eq!(tens.iter(&limits).last(), Some(Ok(vec![2, 3, 5])));
/// assert_eq!(tens.explain(3, &limits)?.steps()[2].text, "1 2 cannot reach the sum");
/// # Ok::<(), combination::LimitError>(())
/// ```
#[derive(Debug, Clone)]
pub struct WithSum<'a> {
    pool: &'a Pool<i64>,
    sum: i128,
    bounds: Bounds,
}

impl<'a> WithSum<'a> {
    pub(crate) fn new(pool: &'a Pool<i64>, sum: i128) -> Self {
        // No result comes near this, and staying within it keeps the arithmetic from overflowing.
        let sum = sum.clamp(i128::MIN / 2, i128::MAX / 2);
        Self { pool, sum, bounds: Bounds::new(pool) }
    }

    /// The number of results, from a table over the sums.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        sum_count::count(self.pool, self.sum, limits)
    }

    /// The first result, if there is any.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn solve(&self, limits: &Limits) -> Result<Option<Vec<i64>>, LimitError> {
        self.iter(limits).next().transpose()
    }

    /// The results in order, each found on demand. If a limit is reached, that is the last item.
    pub fn iter<'s>(&'s self, limits: &'s Limits) -> Iter<'s, Vec<i64>> {
        let found = backtracking_core::solutions_keyed(self.search(), limits);
        Iter::new(found.map(|indices| Ok(self.pool.pick(&indices?))))
    }

    /// Calls `visitor` with each result of `shard`, until it breaks.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        mut visitor: impl FnMut(&[i64]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let mut share = Share::new(self.search(), shard, limits)?;
        // Many prefixes leave the same task, so remember the tasks that led nowhere.
        DeadEnds::new(limits).visit(&mut share, |share, _| {
            let pruned = share.state();
            visitor(pruned.state().prefix())
        })
    }

    /// Like [`Combinations::explain`](crate::Combinations::explain). A refused prefix has the reason
    /// [`Reason::CannotReachSum`].
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        backtracking_core::trace(&mut self.search(), most_steps, limits)
    }

    fn search<'s>(&'s self) -> Reasoned<Summing<'s>, impl FnMut(&Summing<'s>) -> bool + Clone> {
        let root = Summing::new(self.pool, &self.bounds, self.sum);
        Pruned::with_reason(root, Summing::may_reach_sum, Some(Reason::CannotReachSum))
    }
}
