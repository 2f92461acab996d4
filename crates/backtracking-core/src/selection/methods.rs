//! The inherent methods of `Permutations` and `Combinations`, with their documentation.
//!
//! Each one forwards to [`Selection`](super::Selection). They are inherent so that a program needs
//! no trait in scope, and so that each type's page shows them.

/// Gives `$List<T>`, which implements `Selection`, its inherent methods and `FromStr`.
///
/// Each example starts with the code `$opening`, which must call the example's list `list`.
/// `$count` is the length of that list.
#[doc(hidden)]
#[macro_export]
macro_rules! selection_methods {
    ($List:ident, opening = $opening:literal, count = $count:literal) => {
        // The unnamed constant keeps these imports out of the caller's module.
        const _: () = {
            use std::fmt::Display;
            use std::hash::Hash;
            use std::iter::FusedIterator;
            use std::ops::ControlFlow;
            use std::str::FromStr;

            use $crate::selection::{self, ParseError, Selection};
            use $crate::{BigUint, LimitError, Limits, Random, Trace};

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

            impl<T: Copy> $List<T> {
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
                pub fn new(items: impl IntoIterator<Item = T>, k: usize) -> Result<Self, LimitError> {
                    Selection::new(items, k)
                }

                /// Takes equal items as one value, so that each result appears once. Values are
                /// ordered by first appearance, and so are the members of a combination.
                #[must_use]
                pub fn distinct(self) -> Self
                where
                    T: Eq + Hash,
                {
                    Selection::distinct(self)
                }

                /// Lets an item be taken any number of times.
                ///
                /// # Errors
                /// If K is above [`MAX_ITEMS`](crate::MAX_ITEMS).
                pub fn with_repetition(self) -> Result<Self, LimitError> {
                    Selection::with_repetition(self)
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
                    Selection::count(self, limits)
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
                    Selection::solve(self, limits)
                }

                /// The results as vectors. `nth` and `skip` jump, and `size_hint` is exact whenever
                /// the number of results left fits a `usize`.
                ///
                /// It takes no limits, since the step to the next result needs no search and cannot fail.
                ///
                /// # Examples
                /// ```
                #[doc = $opening]
                /// assert_eq!(list.iter().nth(3), Some(vec![1, 2, 6]));
                /// ```
                pub fn iter(&self) -> impl FusedIterator<Item = Vec<T>> {
                    selection::iter(self)
                }

                /// The results on rayon's threads. It is unindexed, but `collect` and `find_first`
                /// keep the order. It needs the default feature `rayon`.
                #[cfg(feature = "rayon")]
                pub fn par_iter(&self) -> impl rayon::iter::ParallelIterator<Item = Vec<T>>
                where
                    T: Send + Sync,
                {
                    selection::par_iter(self)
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
                pub fn visit<B>(&self, visitor: impl FnMut(&[T]) -> ControlFlow<B>) -> ControlFlow<B> {
                    Selection::visit(self, visitor)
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
                    Selection::visit_from(self, rank, limits, visitor)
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
                    Selection::visit_pruned(self, test, limits, visitor)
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
                    Selection::rank(self, result, limits)
                }

                /// The result that has `rank` results before it, if there are that many.
                ///
                /// # Errors
                /// If a limit is reached.
                pub fn unrank(&self, rank: &BigUint, limits: &Limits) -> Result<Option<Vec<T>>, LimitError> {
                    Selection::unrank(self, rank, limits)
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
                    Selection::sample(self, random, limits)
                }

                /// The first `most_steps` steps of the plain search, each with an [`Event`](crate::Event).
                /// A choice is marked with its item's index, counted among the different values if
                /// [`distinct`](Self::distinct) was called.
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
                    Selection::explain(self, most_steps, limits)
                }
            }

            /// Reads `K of` and then the items, as in `2 of a b c` for `char`s or `2 of 10 20 30` for
            /// integers. Permutations may leave out `K of`, and then take all the items.
            impl<T: Copy + FromStr> FromStr for $List<T> {
                type Err = ParseError;

                fn from_str(text: &str) -> Result<Self, ParseError> {
                    selection::parse(text)
                }
            }
        };
    };
}
