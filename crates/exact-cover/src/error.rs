//! What can be wrong with a problem.

/// The most items, options and items within options that a problem may have in all.
pub const MAX_SIZE: usize = 50_000_000;

/// Why some items and options make no problem.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// An item's range holds no number.
    #[error("the range of item {item} is empty")]
    #[non_exhaustive]
    EmptyRange {
        /// The item's number.
        item: usize,
    },
    /// An option holds a number past the last item.
    #[error("option {option} holds item {item}, which does not exist")]
    #[non_exhaustive]
    UnknownItem {
        /// The option's number.
        option: usize,
        /// The number that it holds.
        item: usize,
    },
    /// An option holds an item more than once.
    #[error("option {option} holds item {item} twice")]
    #[non_exhaustive]
    RepeatedItem {
        /// The option's number.
        option: usize,
        /// The item's number.
        item: usize,
    },
    /// The problem is larger than [`MAX_SIZE`].
    #[error("past the size limit: at most {MAX_SIZE} items, options and items within options")]
    TooLarge,
}
