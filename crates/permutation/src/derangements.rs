//! Results that leave nothing where it was: the plain search, pruned by a test on each prefix.
//!
//! Equal values form a *class*, and a place *refuses* the class that the input has there. The test
//! fails if the latest pick is refused, or if the later places can no longer be filled.

use std::fmt::Display;
use std::hash::Hash;
use std::ops::{ControlFlow, RangeInclusive};

use backtracking_core::{BigUint, Iter, LimitError, Limits, Random, Shard, Share, Steps, Trace};
use selections::{BySize, Picks, Pool, Pruned, Reason};

use crate::fast::classes::Classes;
use crate::fast::lookahead::Lookahead;
use crate::fast::{derangement_count, derangement_sample};
use crate::search::Arranging;

/// The permutations that have, at no place, the value that the input has there.
///
/// Unlike the plain list, these have to be searched for, so every verb takes limits.
///
/// # Examples
/// ```
/// use permutation::{Limits, Permutations};
///
/// let all = Permutations::new("abc".chars(), 3)?;
/// let (derangements, limits) = (all.derangements(), Limits::default());
/// assert_eq!(derangements.count(&limits)?, 2u32.into());
/// assert_eq!(derangements.solve(&limits)?, Some(vec!['b', 'c', 'a']));
/// assert_eq!(derangements.iter(&limits).last(), Some(Ok(vec!['c', 'a', 'b'])));
///
/// let trace = derangements.explain(2, &limits)?;
/// assert_eq!(trace.steps()[1].text, "a keeps an item in its old place, now or later");
/// # Ok::<(), permutation::LimitError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Derangements<'a, T> {
    pool: &'a Pool<T>,
    classes: Classes,
}

impl<'a, T: Clone + Eq + Hash> Derangements<'a, T> {
    #[doc(hidden)]
    pub fn new(pool: &'a Pool<T>) -> Self {
        Self { pool, classes: Classes::new(pool) }
    }

    /// The number of results, by inclusion and exclusion.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        let supply = self.pool.supply();
        let of_size =
            |size| derangement_count::count(supply, &self.classes.sizes(size), size, limits);
        self.pool.sizes().map(of_size).sum()
    }

    /// The first result, if there is any.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn solve(&self, limits: &Limits) -> Result<Option<Vec<T>>, LimitError> {
        Ok(self
            .visit(Shard::WHOLE, limits, |result| ControlFlow::Break(result.to_vec()))?
            .break_value())
    }

    /// The results in order, each found on demand. If a limit is reached, that is the last item.
    pub fn iter<'s>(&'s self, limits: &'s Limits) -> Iter<'s, Vec<T>>
    where
        T: Send + Sync,
    {
        let by_size = BySize::new(self.pool.sizes(), |size| self.search_for(size..=size));
        let found = backtracking_core::solutions(by_size, limits);
        // The first choice of a path is the size.
        Iter::new(found.map(|path| Ok(self.pool.pick(&path?[1..]))))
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
        let by_size = BySize::new(self.pool.sizes(), |size| self.search_for(size..=size));
        let mut share = Share::new(by_size, shard, limits)?;
        backtracking_core::visit(&mut share, limits, |share, _| {
            // The share wraps the search by size, which wraps the pruned search of one size.
            visitor(share.state().state().expect("a solution has a size").prefix())
        })
    }

    /// A uniformly random result, if there is any.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use permutation::*;
    /// let all = Permutations::new("aaabbb".chars(), 6)?;
    /// let drawn = all.derangements().sample(&mut Random::new(1), &Limits::default())?;
    /// assert_eq!(String::from_iter(drawn.unwrap()), "bbbaaa");
    /// # Ok::<(), LimitError>(())
    /// ```
    pub fn sample(
        &self,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Vec<T>>, LimitError> {
        derangement_sample::sample(self.pool, &self.classes, random, limits)
    }

    /// Like [`Permutations::explain`](crate::Permutations::explain). A refused prefix has the reason
    /// [`Reason::KeepsOldPlace`].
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

    fn search_for(
        &self,
        sizes: RangeInclusive<usize>,
    ) -> Pruned<Arranging<'a, T>, impl FnMut(&Arranging<'a, T>, usize) -> bool + Clone> {
        // To look ahead, the number of later places must be known.
        let is_one_size = sizes.start() == sizes.end();
        let mut lookahead =
            is_one_size.then(|| Lookahead::new(self.pool, &self.classes, *sizes.end()));
        let test = move |state: &Arranging<'a, T>, index: usize| {
            // The earlier places have passed this test already, so only the latest needs it.
            let place = state.prefix().len() - 1;
            let class = self.classes.of_value[index];
            let is_in_old_place = self.classes.refused_at.get(place) == Some(&class);
            !is_in_old_place
                && lookahead.as_mut().is_none_or(|it| it.can_finish_after(place, class))
        };
        Pruned::new(Arranging::new(self.pool, sizes), test, Some(Reason::KeepsOldPlace))
    }
}
