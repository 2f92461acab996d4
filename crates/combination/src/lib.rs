//! Every way to choose K of N items, in lexicographic order.
//!
//! The [`textbook`] search picks only items that come after the previous pick, so that each set is
//! met once and not in all its orders. For 3 of 1..6 it makes 1 + 6 + 15 + 20 = 42 calls to find
//! the 20 results.
//!
//! The insight is that the size of every subtree is a binomial: 10 results start with 1, and 6
//! with 2, of which 3 go on with 3. So result number 13 = 10 + 3 is the first after those, `2 4 5`.
//! Counts, ranks, jumps and the split between threads all come from that arithmetic, at any size.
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

mod combinations;
mod fast;
mod search;
mod with_sum;

/// The plain recursion, to read first. It has no limits, and the tests use it as their oracle.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

pub use backtracking_core::selection::MAX_ITEMS;
pub use backtracking_core::{BigUint, LimitError, Limits, Random, Shard, Trace};
pub use combinations::Combinations;
pub use with_sum::WithSum;
