//! The named iterator that the problems' `iter` verbs return.

use std::fmt;
use std::iter::FusedIterator;

use crate::LimitError;

/// Results that are searched for on demand. If a limit is reached, that is the last item.
///
/// # Examples
/// ```
/// use backtracking_core::{Iter, LimitError};
///
/// let results = Iter::new([Ok(1), Err(LimitError::Time), Ok(2)].into_iter());
/// assert_eq!(results.collect::<Vec<_>>(), [Ok(1), Err(LimitError::Time)]);
/// ```
#[must_use = "nothing is searched for until the iterator is read"]
pub struct Iter<'a, T>(Option<Box<dyn Iterator<Item = Result<T, LimitError>> + Send + 'a>>);

impl<'a, T> Iter<'a, T> {
    /// The items of `results`, up to and including the first error.
    pub fn new(results: impl Iterator<Item = Result<T, LimitError>> + Send + 'a) -> Self {
        Self(Some(Box::new(results)))
    }

    /// The same, for results whose preparation may itself reach a limit or find that there are none.
    pub fn prepared<I>(results: Result<Option<I>, LimitError>) -> Self
    where
        I: Iterator<Item = Result<T, LimitError>> + Send + 'a,
        T: 'a,
    {
        match results {
            Ok(Some(results)) => Self::new(results),
            Ok(None) => Self(None),
            Err(limit) => Self::new(std::iter::once(limit).map(Err)),
        }
    }
}

impl<T> Iterator for Iter<'_, T> {
    type Item = Result<T, LimitError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.0.as_mut()?.next();
        if !matches!(item, Some(Ok(_))) {
            self.0 = None;
        }
        item
    }
}

impl<T> FusedIterator for Iter<'_, T> {}

impl<T> fmt::Debug for Iter<'_, T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Iter").field("ended", &self.0.is_none()).finish_non_exhaustive()
    }
}
