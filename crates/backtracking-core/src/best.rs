//! What a search for the best solution ends with.

use crate::LimitError;

/// The best solution that was found. Among equally good ones it is the first.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best<C, V = u64> {
    /// Its cost or score.
    pub cost: V,
    /// The choices that lead to it.
    pub path: Vec<C>,
}

/// A limit stopped a search for the best solution before it had a proof.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{limit}")]
#[non_exhaustive]
pub struct Unproved<T> {
    /// The limit.
    pub limit: LimitError,
    /// The best solution so far. A better one may exist.
    pub best: Option<T>,
}

impl<T> Unproved<T> {
    /// Pairs a limit with the best solution so far.
    pub fn new(limit: LimitError, best: Option<T>) -> Self {
        Self { limit, best }
    }

    /// Converts the best solution.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Unproved<U> {
        Unproved::new(self.limit, self.best.map(convert))
    }
}

impl<T> From<LimitError> for Unproved<T> {
    fn from(limit: LimitError) -> Self {
        Self::new(limit, None)
    }
}

pub(crate) type Outcome<C, V = u64> = Result<Option<Best<C, V>>, Unproved<Best<C, V>>>;
