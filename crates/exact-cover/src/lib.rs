//! Exact cover: choose some *options* so that each *item* is covered as often as it should be.
//!
//! An option is a set of items. In a tiling the items are the cells, and an option is a piece in
//! one place. Most items must be covered once, but any range will do: `0..=1` makes one optional.
//!
//! The insight is to settle the *most constrained* item first, which is the one with the fewest
//! options left. If it has none, the search turns back at once, and if it has one, no guess is needed.
//!
//! ```
//! use exact_cover::{ExactCover, Limits};
//!
//! // Items 0, 1 and 2 must be covered once. Item 3 is optional.
//! let items = [1..=1, 1..=1, 1..=1, 0..=1];
//! let options = [vec![0, 1], vec![0, 3], vec![1], vec![1, 3], vec![2]];
//! let problem = ExactCover::new(items, options)?;
//!
//! let solutions: Result<Vec<_>, _> = problem.iter(&Limits::default()).collect();
//! assert_eq!(solutions?, [vec![0, 4], vec![1, 2, 4]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `rayon` counts and visits on all cores. The results are the same without it.
//!
//! # Reading order
//!
//! 1. `../examples/queens.rs` and `../examples/sudoku.rs`: two puzzles as items and options.
//! 2. `problem.rs`: [`ExactCover`], with a method for each question.
//! 3. `needs.rs`: how often each item must and may still be covered.
//! 4. `search.rs`: the search. **That is the lesson, and you may stop here.**
//! 5. `sets.rs` and `table.rs`: sets of options as bits, which makes it fast.
//! 6. `branch.rs`: choosing the item. `rivals.rs`: weeding out options that can only lead to a dead end.
//! 7. `options.rs` and `error.rs`: how the input is checked and kept.

mod branch;
mod error;
mod needs;
mod options;
mod problem;
mod rivals;
mod search;
mod sets;
mod table;

pub use backtracking_core::{BigUint, Iter, LimitError, Limits, Search, Shard};
pub use error::{MAX_SIZE, ProblemError};
pub use problem::ExactCover;
pub use search::{Choice, Covering};
