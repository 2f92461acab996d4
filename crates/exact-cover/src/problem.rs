//! The problem, and the questions that can be asked of it.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use backtracking_core::{
    BigUint, Iter, LimitError, Limits, Shard, Share, first, par_count, par_visit, solutions,
};
use itertools::Itertools;

use crate::error::{MAX_SIZE, ProblemError};
use crate::needs::Needs;
use crate::options::Options;
use crate::search::{Choice, Covering};

/// Items, and the options to cover them with. Both are numbered from 0, in the order given.
///
/// A *solution* is a set of options in which each item occurs a number of times within its range.
/// It is given as the options' numbers, in increasing order. Every such set counts, also one that
/// has more options than it needs.
#[derive(Debug, Clone)]
pub struct ExactCover {
    needs: Needs,
    options: Arc<Options>,
}

impl ExactCover {
    /// Each item is the range of how often to cover it, and each option a list of items' numbers.
    /// Of equally constrained items, the search takes the first.
    ///
    /// # Errors
    /// If a range is empty, an option holds an item twice or one that does not exist, or the
    /// problem is larger than [`MAX_SIZE`].
    ///
    /// # Examples
    /// ```
    /// # use exact_cover::*;
    /// // Two or three out of four: 6 + 4 ways.
    /// let problem = ExactCover::new([2..=3], [[0], [0], [0], [0]])?;
    /// assert_eq!(problem.count(&Limits::default()), Ok(10u32.into()));
    /// # Ok::<(), ProblemError>(())
    /// ```
    pub fn new(
        items: impl IntoIterator<Item = RangeInclusive<usize>>,
        options: impl IntoIterator<Item: IntoIterator<Item = usize>>,
    ) -> Result<Self, ProblemError> {
        let ranges = items.into_iter().take(MAX_SIZE + 1).collect_vec();
        if ranges.len() > MAX_SIZE {
            return Err(ProblemError::TooLarge);
        }
        if let Some(item) = ranges.iter().position(RangeInclusive::is_empty) {
            return Err(ProblemError::EmptyRange { item });
        }
        let options = Arc::new(Options::new(ranges.len(), options)?);
        Ok(Self { needs: Needs::new(&ranges), options })
    }

    /// Dominoes on 2 rows by 3 columns. The items are the cells, and the options the seven places.
    ///
    /// # Examples
    /// ```
    /// # use exact_cover::*;
    /// assert_eq!(ExactCover::example().count(&Limits::default()), Ok(3u32.into()));
    /// ```
    pub fn example() -> Self {
        let places = [[0, 1], [1, 2], [3, 4], [4, 5], [0, 3], [1, 4], [2, 5]];
        Self::new(vec![1..=1; 6], places).expect("the places lie on the board")
    }

    /// The number of solutions, which are met one by one on all threads.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use exact_cover::*;
    /// let nothing_covers_item_1 = ExactCover::new([1..=1, 1..=1], [[0]])?;
    /// assert_eq!(nothing_covers_item_1.count(&Limits::default()), Ok(BigUint::ZERO));
    /// # Ok::<(), ProblemError>(())
    /// ```
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        par_count(&self.search(limits)?, limits)
    }

    /// The solutions, found on demand, in the order of [`visit`](Self::visit). If a limit is
    /// reached, that is the last item.
    ///
    /// # Examples
    /// ```
    /// # use exact_cover::*;
    /// let last = ExactCover::example().iter(&Limits::default()).last();
    /// assert_eq!(last, Some(Ok(vec![4, 5, 6])));
    /// ```
    pub fn iter<'a>(&self, limits: &'a Limits) -> Iter<'a, Vec<usize>> {
        let list = |search| Some(solutions(search, limits).map_ok(|path| solution(&path)));
        Iter::prepared(self.search(limits).map(list))
    }

    /// Calls `visitor` with each solution of `shard`, until it breaks. The search runs on all
    /// threads, and the order is the same on any number of them.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use {exact_cover::*, std::ops::ControlFlow};
    /// let flow = ExactCover::example().visit(Shard::WHOLE, &Limits::default(), ControlFlow::Break);
    /// assert_eq!(flow, Ok(ControlFlow::Break(vec![0, 2, 6])));
    /// ```
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        mut visitor: impl FnMut(Vec<usize>) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let mut flow = ControlFlow::Continue(());
        self.visit_until(shard, limits, &mut |solution| {
            visitor(solution).map_break(|value| flow = ControlFlow::Break(value))
        })?;
        Ok(flow)
    }

    /// Visits solutions until `visitor` breaks. This method is not generic, so the search
    /// is compiled once and not again for each type of visitor.
    fn visit_until(
        &self,
        shard: Shard,
        limits: &Limits,
        visitor: &mut dyn FnMut(Vec<usize>) -> ControlFlow<()>,
    ) -> Result<(), LimitError> {
        let search = self.search(limits)?;
        // A `Share` keeps a search within one shard, which is a stretch of the list of solutions.
        // That costs a check at each step, which the whole tree can do without.
        if shard == Shard::WHOLE {
            par_visit(&search, limits, |_, path| solution(path), visitor).map(drop)
        } else {
            let share = Share::new(search, shard, limits)?;
            par_visit(&share, limits, |_, path| solution(path), visitor).map(drop)
        }
    }

    /// The first solution, if there is any.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use exact_cover::*;
    /// assert_eq!(ExactCover::example().solve(&Limits::default()), Ok(Some(vec![0, 2, 6])));
    /// ```
    pub fn solve(&self, limits: &Limits) -> Result<Option<Vec<usize>>, LimitError> {
        let path = first(&mut self.search(limits)?, limits)?;
        Ok(path.as_deref().map(solution))
    }

    /// The search itself, to run with another driver or to wrap in a search of your own. Its
    /// choices may be tried in any order.
    ///
    /// # Errors
    /// If its tables, which take about two bits for each item and option and at most 4 MB more,
    /// exceed the memory limit.
    ///
    /// # Examples
    /// ```
    /// # use exact_cover::*;
    /// let search = ExactCover::example().search(&Limits::default())?;
    /// let on_the_first_cell: Vec<usize> = search.choices().map(Choice::option).collect();
    /// assert_eq!(on_the_first_cell, [0, 4]);
    /// # Ok::<(), LimitError>(())
    /// ```
    pub fn search(&self, limits: &Limits) -> Result<Covering, LimitError> {
        Covering::new(&self.options, &self.needs, limits)
    }
}

fn solution(path: &[Choice]) -> Vec<usize> {
    path.iter().map(|choice| choice.option()).sorted_unstable().collect()
}
