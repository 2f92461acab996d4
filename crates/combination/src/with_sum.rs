//! Results with a given sum: the search of `summing.rs`, pruned by a test on each prefix.
//!
//! For a few dozen large amounts, the `Halves` of `fast/halves.rs` give the same answers far sooner.

use std::fmt::Display;
use std::ops::{ControlFlow, RangeInclusive};

use backtracking_core::{
    BigUint, DeadEnds, Iter, LimitError, Limits, Random, Shard, Share, Steps, Trace,
};
use selections::{BySize, Pool, Pruned, Reason, sizes};

use crate::amounts::Amounts;
use crate::fast::halves::Halves;
use crate::fast::rank::Unordered;
use crate::fast::sum_count::Sorted;
use crate::fast::sum_table::SumTable;
use crate::summing::Summing;

/// The combinations whose amounts have a given sum, or one in a given range.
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
pub struct WithSum<'a, T = i64> {
    pool: &'a Pool<T>,
    pub(crate) amounts: Amounts,
}

/// The search for results of one size, or of several in one tree.
type Pruning<'a, T> = Pruned<Summing<'a, T>, fn(&Summing<'a, T>, usize) -> bool>;

impl<'a, T: Clone> WithSum<'a, T> {
    #[doc(hidden)]
    pub fn new(pool: &'a Pool<T>, amounts: Vec<i64>, sums: RangeInclusive<i128>) -> Self {
        Self { pool, amounts: Amounts::new(pool, amounts, sums) }
    }

    /// The number of results, which are not listed for it.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        /// What a choice of a half, and a unit of a merge's work, cost in steps of the table. The
        /// second is doubled, so a merge that gives up has lost half the table's time.
        const CHOICE: u64 = 30;
        const MERGE: u64 = 8;
        let Amounts { bounds, sizes, sum, .. } = &self.amounts;
        let table = SumTable::new(&self.amounts, limits);
        let steps = table.as_ref().map_or(u64::MAX, |table| table.steps);
        // If any sum will do, all states merge.
        let any_does = bounds.least_if_any_does(0, (*sizes.start(), *sizes.end()), *sum).is_some();
        if let Some(halves) =
            self.halves_within(if any_does { 0 } else { steps / CHOICE }, limits)?
        {
            return Ok(halves.count().into());
        }
        // The table's cost is known, and the merge's is not. So that goes first. Each of its states
        // has a choice for every number of copies.
        let copies = self.amounts.copies.iter().map(|&it| it.min(*sizes.end())).fold(1, usize::max);
        let work = table.as_ref().map_or(u64::MAX, |_| steps / MERGE / copies as u64);
        match (Sorted::new(&self.amounts).count(work, limits), table) {
            (Ok(None) | Err(LimitError::Memory), Some(table)) => table.count(limits),
            (merged, _) => Ok(merged?.expect("without a table, the work has no bound")),
        }
    }

    /// The first result, if there is any.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn solve(&self, limits: &Limits) -> Result<Option<Vec<T>>, LimitError> {
        let stop = |result: &[T]| ControlFlow::Break(result.to_vec());
        Ok(self.visit(Shard::WHOLE, limits, stop)?.break_value())
    }

    /// The results in order, each found on demand. If a limit is reached, that is the last item.
    pub fn iter<'s>(&'s self, limits: &'s Limits) -> Iter<'s, Vec<T>>
    where
        T: Send + Sync,
    {
        let results = self.halves(limits).map(|halves| match halves {
            Some(halves) => {
                let pick = |indices: Vec<usize>| limits.check().map(|()| self.pool.pick(&indices));
                Iter::new(halves.results(0).map(pick))
            }
            None => {
                // The first choice of a path is the size.
                let paths = backtracking_core::solutions_keyed(self.search(), limits);
                Iter::new(paths.map(|path| Ok(self.pool.pick(&path?[1..]))))
            }
        });
        Iter::prepared(results.map(Some))
    }

    /// Calls `visitor` with each result of `shard`, until it breaks.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        mut visitor: impl FnMut(&[T]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let Some(halves) = self.halves(limits)? else {
            let mut share = Share::new(self.search(), shard, limits)?;
            // Many prefixes leave the same task, so remember the tasks that led nowhere.
            return DeadEnds::new(limits).visit(&mut share, |share, _| {
                visitor(share.state().state().expect("a solution has a size").prefix())
            });
        };
        let count = halves.count().into();
        let from = |rank: &BigUint| Ok(halves.results(rank.try_into().unwrap_or(u64::MAX)));
        shard.visit(&count, from, limits, |indices| visitor(&self.pool.pick(&indices)))
    }

    /// A uniformly random result, if there is any. For several, [`samples`](Self::samples) is faster.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn sample(
        &self,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Vec<T>>, LimitError> {
        Ok(self.samples(random, limits, ControlFlow::Break)?.break_value())
    }

    /// Calls `visitor` with independent, uniformly random results until it breaks. If there is no
    /// result, it is never called.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn samples<B>(
        &self,
        random: &mut Random,
        limits: &Limits,
        mut visitor: impl FnMut(Vec<T>) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let sorted = Sorted::new(&self.amounts);
        let draw: &mut dyn FnMut(&mut Random) -> Option<Vec<usize>> = match self.halves(limits)? {
            Some(halves) => &mut move |random| halves.sample(random),
            None => &mut sorted.sampler(limits)?,
        };
        while let Some(indices) = draw(random) {
            limits.check()?;
            if let ControlFlow::Break(value) = visitor(self.pool.pick(&indices)) {
                return Ok(ControlFlow::Break(value));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Like [`Combinations::explain`](crate::Combinations::explain). A refused prefix has the reason
    /// [`Reason::CannotReachSum`].
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError>
    where
        T: Display,
    {
        self.steps().trace(most_steps, limits)
    }

    /// The steps of [`explain`](Self::explain), any part of them on demand.
    pub fn steps(&self) -> Steps<'_>
    where
        T: Display,
    {
        Steps::new(|recorder| recorder.walk(&mut self.search_for(self.pool.sizes())))
    }

    fn halves(&self, limits: &Limits) -> Result<Option<Halves>, LimitError> {
        self.halves_within(u64::MAX, limits)
    }

    fn halves_within(&self, choices: u64, limits: &Limits) -> Result<Option<Halves>, LimitError> {
        limits.check()?;
        let unfiltered = sizes::small_count::<Unordered>(self.pool).unwrap_or(u128::MAX);
        Halves::new(&self.amounts, unfiltered.min(choices.into()), limits)
    }

    fn search<'s>(&'s self) -> BySize<Pruning<'s, T>, impl Fn(usize) -> Pruning<'s, T> + Clone> {
        BySize::new(self.amounts.sizes.clone(), |size| self.search_for(size..=size))
    }

    fn search_for(&self, sizes: RangeInclusive<usize>) -> Pruning<'_, T> {
        let root = Summing::new(self.pool, &self.amounts, sizes);
        Pruned::new(root, |state, _| state.may_reach_sum(), Some(Reason::CannotReachSum))
    }
}
