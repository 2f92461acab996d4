//! Every way to choose K of N items, in the order of the items' positions. For sorted items, that
//! is the order of a dictionary, or *lexicographic*.
//!
//! The [`textbook`] search picks only items that come after the previous pick, so that each set is
//! met once and not in all its orders. For 3 of 1..6 it makes 1 + 6 + 15 + 20 = 42 calls to find
//! the 20 results.
//!
//! The insight is that the size of every subtree is a binomial: 10 results start with 1, and the
//! next 3 with `2 3`. So result number 13, counted from 0, is the one after those: `2 4 5`. Counts,
//! ranks, jumps and the split between threads all come from that arithmetic, at any size.
//!
//! ```
//! use std::ops::ControlFlow;
//! use combination::{Combinations, Limits};
//!
//! let combinations = Combinations::new(1..=6, 3)?;
//! assert_eq!(combinations.count(&Limits::default())?, 20u32.into());
//! assert_eq!(combinations.iter().nth(13), Some(vec![2, 4, 5]));
//!
//! // The visitor is the fast way: it allocates nothing per result.
//! let found = combinations.visit(|result| match result.iter().product() {
//!     60 => ControlFlow::Break(result.to_vec()),
//!     _ => ControlFlow::Continue(()),
//! });
//! assert_eq!(found.break_value(), Some(vec![2, 5, 6]));
//!
//! let halves = Combinations::new(1..=60, 30)?;
//! assert_eq!(halves.with_sum(470).count(&Limits::default())?, 7u32.into());
//! # Ok::<(), combination::LimitError>(())
//! ```
//!
//! # Reading order
//!
//! Words such as *driver* and *verb* are in the [glossary](backtracking_core#glossary), and those
//! such as *pool* and *value index* [in `selections`](selections#words).
//!
//! 1. `textbook.rs`: the recursion, as on the board.
//! 2. `search.rs`: the recursion as a `Search`. It skips the picks that leave too few items, so it
//!    makes 35 calls and not 42.
//! 3. `stock.rs`: how that search knows to leave enough items for the later places.
//! 4. `combinations.rs`: the main type. Its verbs are in [`selections`], shared with `permutation`.
//! 5. `amounts.rs` and `summing.rs`: the search, with what is still missing from a sum.
//! 6. `with_sum.rs`: the results that have that sum. **A learner may stop here.**
//! 7. `fast/odometer.rs`: the step behind `iter`. `fast/tail_table.rs`: the loop behind `visit`.
//! 8. `arrays.rs` and `extension.rs`: results as arrays, and the lists as methods of any iterator.
//! 9. `fast/slots.rs`: repetition as plain choice. `fast/rank.rs`: ranks from binomials.
//! 10. `fast/multiset.rs`: equal items. `fast/small_count.rs`: a quick count, for `size_hint`.
//! 11. `fast/sum_bounds.rs`: refusing a prefix that cannot reach the sum.
//! 12. `fast/sum_count.rs`: counting and drawing the results with a sum, without listing them.
//! 13. `fast/sum_table.rs`: a table for small amounts. `fast/half.rs` and `fast/halves.rs`: meeting in the middle.

mod amounts;
mod arrays;
mod combinations;
mod extension;
mod fast;
mod search;
mod stock;
mod summing;
mod with_sum;

/// The plain recursion, to read first. It has no limits, and the tests compare the rest with it.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

/// The text of [`textbook`], which the player shows beside the search.
#[doc(hidden)]
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");

pub use arrays::Arrays;
pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Random, Shard, Step, StepKind, Steps, Trace, Want,
};
pub use combinations::{Combinations, IntoIter};
pub use extension::Subsets;
#[doc(hidden)]
pub use fast::rank::Unordered;
#[doc(inline)]
pub use selections::{ErrorKind, Event, MAX_ITEMS, ParseError, Reason, Results};
pub use with_sum::WithSum;
