//! The inherent methods of `Permutations` and `Combinations`, with their documentation.
//!
//! They are inherent so that a program needs no trait in scope, and so that each type's page shows
//! them. What takes more than a few lines stands outside the macro.

/// Gives `$List<T>`, which has a field `pool` and picks from it as `$Order` does, its inherent methods, `IntoIterator`
/// and `FromStr`.
///
/// Each example starts with the code `$opening`, which must call the example's list `list`.
/// `$count` is the length of that list.
#[macro_export]
macro_rules! selection_methods {
    ($List:ident, $Order:ident, opening = $opening:literal, count = $count:literal) => {
        // The unnamed constant keeps these imports out of the caller's module.
        const _: () = {
            use std::fmt::Display;
            use std::hash::Hash;
            use std::ops::{ControlFlow, RangeBounds};
            use std::str::FromStr;

            use backtracking_core::{BigUint, LimitError, Limits, Random, Steps, Trace};
            use $crate::{ParseError, Pool, Results, sizes};

            impl $List<i64> {
                /// 3 of the numbers 1 to 6.
                ///
                /// # Examples
                /// ```
                #[doc = $opening]
                /// assert_eq!(list.iter().next(), Some(vec![1, 2, 3]));
                /// ```
                pub fn example() -> Self {
                    Self::new(1..=6, 3).expect("six items are not too many")
                }
            }

            impl<T: Clone> $List<T> {
                /// `k` of `items`.
                ///
                /// # Errors
                /// If there are more than [`MAX_ITEMS`](crate::MAX_ITEMS) items.
                ///
                /// # Examples
                /// ```
                #[doc = concat!("# use ", env!("CARGO_CRATE_NAME"), "::*;")]
                #[doc = concat!("let pairs = ", stringify!($List), "::new([\"Ann\", \"Bo\", \"Cy\"], 2)?;")]
                /// assert_eq!(pairs.iter().nth(1), Some(vec!["Ann", "Cy"]));
                /// # Ok::<(), LimitError>(())
                /// ```
                #[inline]
                pub fn new(items: impl IntoIterator<Item = T>, k: usize) -> Result<Self, LimitError> {
                    Self::with_sizes(items, k..=k)
                }

                /// Results of any of these `sizes`, the shortest first. `..` is every size.
                ///
                /// # Errors
                /// If there are more than [`MAX_ITEMS`](crate::MAX_ITEMS) items.
                ///
                /// # Examples
                /// ```
                #[doc = concat!("# use ", env!("CARGO_CRATE_NAME"), "::*;")]
                #[doc = concat!("let list = ", stringify!($List), "::with_sizes(\"abc\".chars(), ..=2)?;")]
                /// let start: Vec<String> = list.iter().take(6).map(String::from_iter).collect();
                /// assert_eq!(start, ["", "a", "b", "c", "ab", "ac"]);
                /// # Ok::<(), LimitError>(())
                /// ```
                #[inline]
                pub fn with_sizes(
                    items: impl IntoIterator<Item = T>,
                    sizes: impl RangeBounds<usize>,
                ) -> Result<Self, LimitError> {
                    Pool::with_sizes(items, sizes).map(|pool| Self { pool })
                }

                /// Takes equal items as one value, so that each result appears once. Values are
                /// ordered by first appearance, and so are the members of a combination.
                #[must_use]
                pub fn distinct(self) -> Self
                where
                    T: Eq + Hash,
                {
                    Self { pool: self.pool.distinct() }
                }

                /// Lets an item be taken any number of times.
                ///
                /// # Errors
                /// If a size is above [`MAX_ITEMS`](crate::MAX_ITEMS).
                pub fn with_repetition(self) -> Result<Self, LimitError> {
                    self.pool.with_repetition().map(|pool| Self { pool })
                }

                /// The number of results.
                ///
                /// # Errors
                /// If a limit is reached.
                ///
                /// # Examples
                /// ```
                #[doc = $opening]
                #[doc = concat!("assert_eq!(list.count(&Limits::default()), Ok(", $count, "u32.into()));")]
                /// ```
                pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
                    sizes::count::<$Order>(&self.pool, limits)
                }

                /// The first result, if there is any.
                ///
                /// # Errors
                /// If the work is already cancelled or out of time.
                ///
                /// # Examples
                /// ```
                #[doc = $opening]
                /// assert_eq!(list.solve(&Limits::default()), Ok(Some(vec![1, 2, 3])));
                /// ```
                pub fn solve(&self, limits: &Limits) -> Result<Option<Vec<T>>, LimitError> {
                    limits.check()?;
                    self.unrank(&BigUint::ZERO, limits)
                }

                /// The [`Results`](crate::Results) as vectors. This borrows the list, while
                /// `into_iter` gives an [`IntoIter`](crate::IntoIter) that owns it.
                ///
                /// It takes no limits, since the step to the next result needs no search and cannot fail.
                ///
                /// # Examples
                /// ```
                #[doc = $opening]
                /// assert_eq!(list.iter().nth(3), Some(vec![1, 2, 6]));
                /// ```
                #[inline]
                pub fn iter(&self) -> Results<T, $Order, &Pool<T>> {
                    Results::new(&self.pool)
                }

                /// The results on rayon's threads. It is unindexed, but `collect` and `find_first`
                /// keep the order. It needs the default feature `rayon`. Each result is a new
                /// `Vec`, so [`par_visit`](Self::par_visit) is many times as fast.
                #[cfg(feature = "rayon")]
                pub fn par_iter(&self) -> impl rayon::iter::ParallelIterator<Item = Vec<T>>
                where
                    T: Send + Sync,
                {
                    $crate::par_iter::<$Order, _>(&self.pool)
                }

                /// Calls `visitor` with each result, until it breaks. Nothing is allocated per result.
                ///
                /// Like [`iter`](Self::iter), it cannot fail and takes no limits. For one shard, give
                /// [`visit_from`](Self::visit_from) the start of [`Shard::ranks`](crate::Shard::ranks).
                ///
                /// # Examples
                /// ```
                #[doc = $opening]
                /// use std::ops::ControlFlow::{Break, Continue};
                /// let found = list.visit(|result| match result {
                ///     [_, _, 5] => Break(result.to_vec()),
                ///     _ => Continue(()),
                /// });
                /// assert_eq!(found, Break(vec![1, 2, 5]));
                /// ```
                #[inline]
                pub fn visit<B>(&self, mut visitor: impl FnMut(&[T]) -> ControlFlow<B>) -> ControlFlow<B> {
                    $crate::visit_at::<$Order, _, _>(&self.pool, None, #[inline(always)] |result, _| visitor(result))
                }

                /// Like [`visit`](Self::visit), on all threads. The list is cut into parts, each with a
                /// `new_tally` for `visitor` to add to, and `combine` joins the tallies in order.
                ///
                /// The outcome is the joined tally or the first break, whatever the threads. The
                /// visitor may also see some results that come after that break.
                ///
                /// # Examples
                /// ```
                #[doc = $opening]
                /// use std::ops::ControlFlow::{self, Continue};
                /// let count = |tally: &mut u32, _: &[i64]| {
                ///     *tally += 1;
                ///     ControlFlow::<()>::Continue(())
                /// };
                #[doc = concat!("assert_eq!(list.par_visit(|| 0, count, |a, b| a + b), Continue(", $count, "));")]
                /// ```
                pub fn par_visit<A: Send, B: Send>(
                    &self,
                    new_tally: impl Fn() -> A + Sync,
                    visitor: impl Fn(&mut A, &[T]) -> ControlFlow<B> + Sync,
                    combine: impl Fn(A, A) -> A,
                ) -> ControlFlow<B, A>
                where
                    T: Sync,
                {
                    $crate::par_visit::<$Order, _, _, _>(&self.pool, new_tally, visitor, combine)
                }

                /// Like [`visit`](Self::visit), from the result with this rank on.
                ///
                /// The visitor also learns how many leading places are sure to be as in its previous
                /// call, so that it can keep the work that it did on them.
                ///
                /// # Errors
                /// If a limit is reached during the jump to `rank`.
                #[inline]
                pub fn visit_from<B>(
                    &self,
                    rank: &BigUint,
                    limits: &Limits,
                    visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
                ) -> Result<ControlFlow<B>, LimitError> {
                    $crate::visit_from::<$Order, _, _>(&self.pool, rank, limits, visitor)
                }

                /// Visits the results whose every non-empty prefix passes `test`. A refused prefix
                /// costs nothing below it.
                ///
                /// # Errors
                /// If a limit is reached.
                pub fn visit_pruned<B>(
                    &self,
                    test: impl FnMut(&[T]) -> bool,
                    limits: &Limits,
                    visitor: impl FnMut(&[T]) -> ControlFlow<B>,
                ) -> Result<ControlFlow<B>, LimitError> {
                    $crate::visit_pruned::<$Order, _, _>(&self.pool, test, limits, visitor)
                }

                /// How many results come before the first one equal to `result`, if it is one.
                ///
                /// # Errors
                /// If a limit is reached.
                ///
                /// # Examples
                /// ```
                #[doc = $opening]
                /// assert_eq!(list.rank(&[1, 2, 5], &Limits::default()), Ok(Some(2u32.into())));
                /// assert_eq!(list.rank(&[1, 2, 2], &Limits::default()), Ok(None));
                /// ```
                pub fn rank(&self, result: &[T], limits: &Limits) -> Result<Option<BigUint>, LimitError>
                where
                    T: Eq + Hash,
                {
                    sizes::rank::<$Order, _>(&self.pool, result, limits)
                }

                /// The result that has `rank` results before it, if there are that many.
                ///
                /// # Errors
                /// If a limit is reached.
                pub fn unrank(&self, rank: &BigUint, limits: &Limits) -> Result<Option<Vec<T>>, LimitError> {
                    let indices = sizes::unrank::<$Order>(&self.pool, rank, limits)?;
                    Ok(indices.map(|indices| self.pool.pick(&indices)))
                }

                /// A uniformly random result, if there is any.
                ///
                /// # Errors
                /// If a limit is reached.
                ///
                /// # Examples
                /// ```
                #[doc = $opening]
                /// let drawn = list.sample(&mut Random::new(1), &Limits::default())?;
                /// assert!(list.iter().any(|result| Some(result) == drawn));
                /// # Ok::<(), LimitError>(())
                /// ```
                pub fn sample(&self, random: &mut Random, limits: &Limits) -> Result<Option<Vec<T>>, LimitError> {
                    sizes::sample::<$Order, _>(&self.pool, random, limits)
                }

                /// The first `most_steps` steps of the plain search, each with an [`Event`](crate::Event).
                /// A choice is marked with its item's index, counted among the different values if
                /// [`distinct`](Self::distinct) was called. With several sizes it is one tree, in
                /// which a result comes just before the longer ones that start with it.
                ///
                /// # Errors
                /// If a limit is reached.
                ///
                /// # Examples
                /// ```
                #[doc = $opening]
                /// let trace = list.explain(10, &Limits::default())?;
                /// assert_eq!(trace.steps()[1].text, "put 2 in place 2");
                /// assert!(matches!(trace.steps()[1].event.get(), Some(Event::Put { place: 2, .. })));
                /// # Ok::<(), LimitError>(())
                /// ```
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
                    $crate::steps::<$Order>(&self.pool)
                }
            }

            impl<T: Clone> IntoIterator for $List<T> {
                type Item = Vec<T>;
                type IntoIter = Results<T, $Order>;

                #[inline]
                fn into_iter(self) -> Self::IntoIter {
                    Results::new(self.pool)
                }
            }

            impl<'a, T: Clone> IntoIterator for &'a $List<T> {
                type Item = Vec<T>;
                type IntoIter = Results<T, $Order, &'a Pool<T>>;

                #[inline]
                fn into_iter(self) -> Self::IntoIter {
                    self.iter()
                }
            }

            /// Reads `K of` and then the items, as in `2 of a b c` for `char`s or `2 of 10 20 30` for
            /// integers. Permutations may leave out `K of`, and then take all the items.
            impl<T: Clone + FromStr> FromStr for $List<T> {
                type Err = ParseError;

                fn from_str(text: &str) -> Result<Self, ParseError> {
                    $crate::parse::<$Order, _>(text).map(|pool| Self { pool })
                }
            }
        };
    };
}
