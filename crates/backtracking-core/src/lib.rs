//! Describe a backtracking search once, then run it in any way you need.
//!
//! A [`Search`] is a state that can list its choices, apply one and undo it. The drivers in this
//! crate do the rest, at any depth, within [`Limits`] of time and memory. A [`Tree`] makes one from a
//! start and two closures, with nothing to undo. Here is N-queens with a state that changes in place:
//!
//! ```
//! use backtracking_core::{Limits, Search, count, first};
//!
//! struct Queens { size: usize, columns: Vec<usize> }
//!
//! impl Search for Queens {
//!     type Choice = usize; // the column of the queen in the next row
//!
//!     fn choices(&self) -> impl Iterator<Item = usize> + use<> {
//!         0..self.size
//!     }
//!     fn allows(&self, column: usize) -> bool {
//!         let mut earlier = self.columns.iter().rev().zip(1..);
//!         earlier.all(|(&other, rows_up)| other != column && other.abs_diff(column) != rows_up)
//!     }
//!     fn apply(&mut self, column: usize) {
//!         self.columns.push(column);
//!     }
//!     fn undo(&mut self, _: usize) {
//!         self.columns.pop();
//!     }
//!     fn is_solution(&self) -> bool {
//!         self.columns.len() == self.size
//!     }
//! }
//!
//! let mut queens = Queens { size: 8, columns: Vec::new() };
//! assert_eq!(count(&mut queens, &Limits::default())?, 92u32.into());
//! assert_eq!(first(&mut queens, &Limits::default())?, Some(vec![0, 4, 7, 5, 2, 6, 1, 3]));
//! # Ok::<(), backtracking_core::LimitError>(())
//! ```
//!
//! | To | Call | The search also needs |
//! | --- | --- | --- |
//! | see each solution, in order | [`visit`], [`first`], [`solutions`], [`count`] | |
//! | do that on every core | [`par_visit`], [`par_count`] | `Clone`, `Send`, `Sync` |
//! | do one machine's part | [`Share`] | choices that can be compared |
//! | never enter a dead end twice | [`DeadEnds`], [`solutions_keyed`] | [`Keyed`] |
//! | count with a memo | [`count_with_memo`] | to be a [`Tree`] |
//! | count or sample without visiting | [`count_by_level`], [`Sampler`], [`Ranking`] | [`Restore`] |
//! | find the cheapest solution | [`minimize`], [`minimize_keyed`] | [`Bounded`] |
//! | find the best by any score, also on every core | [`optimize`], [`par_optimize`] | [`Scored`] |
//! | watch it, or guess its size | [`trace`], [`estimate_nodes`] | [`Explain`] or [`Narrate`], for the trace |
//! | watch any part of it, however far in | [`Steps`] | the same |
//!
//! Every driver leaves the search as it found it, also after an early exit or a limit.
//!
//! The default feature `rayon` gives the parallel drivers their threads. Without it they run on the
//! calling thread, with the same results.
//!
//! # Glossary
//!
//! The problem crates share these words.
//!
//! | Word | Means |
//! | --- | --- |
//! | the *core* | This crate |
//! | *driver* | A function that runs the loop and the recursion of any [`Search`], such as [`count`] |
//! | *verb* | A problem's method such as `count` or `solve`. It means the same in every problem |
//! | *engine* | A crate below a problem, which makes it fast on hard input or reads its files |
//! | *visitor* | A closure that is called with each result, and says whether to go on |
//! | [`Shard`] | One part of a list that several runs share. A [`Share`] is a search that keeps to one |
//! | [`Trace`] | The recorded steps of a search. Each step holds an *event*: what happened, as data |
//! | *marks* | The numbers on a step that tell a picture what to highlight, such as a cell |
//! | [`Limits`] | The most time and memory that a run may take |
//! | *budget* | That memory. Code *reserves* from it before it fills a large table, and the [`Reservation`] gives it back when it is dropped |
//! | [`Meter`] | What a busy loop *ticks*, so that it checks the limits only now and then |
//!
//! # Reading order
//!
//! 1. `search.rs`: the traits that a problem implements. `tree.rs`: the same from closures.
//! 2. `walk.rs`: the one depth-first walk, and `visit.rs`: the simplest drivers on it.
//! 3. `explain.rs`, `trace.rs`, `steps/` and `estimate.rs`: recording a search, and guessing its size.
//! 4. `best.rs`, `optimize.rs` and `minimize.rs`: branch and bound.
//! 5. `memo.rs`, and `levels.rs` with its `table.rs`: counting without visiting. A learner may stop here.
//! 6. `sampler/`: drawing without visiting. `recall.rs` and `dead_ends.rs`: the cache of dead ends.
//! 7. `parallel/` and `threads.rs`: many threads. `shard/`: many machines.
//! 8. `limits.rs`, `random.rs`, `iter.rs`, `detail.rs` and `arithmetic.rs`: small tools.

#[doc(hidden)]
pub mod arithmetic;
mod best;
mod dead_ends;
mod detail;
mod estimate;
mod explain;
mod iter;
mod levels;
mod limits;
mod memo;
mod minimize;
mod optimize;
mod parallel;
mod random;
mod recall;
mod sampler;
mod search;
mod shard;
mod steps;
mod table;
#[doc(hidden)]
pub mod threads;
mod trace;
mod tree;
mod visit;
mod walk;

pub use best::{Best, Unproved};
pub use dead_ends::{DeadEnds, solutions_keyed};
pub use detail::{Detail, Wording};
pub use estimate::estimate_nodes;
pub use explain::{Explain, Narrate, trace};
pub use iter::Iter;
pub use levels::{count_by_level, count_by_level_within};
pub use limits::{LimitError, Limits, Meter, Progress, Reservation};
pub use memo::count_with_memo;
pub use minimize::{minimize, minimize_keyed};
pub use num_bigint::BigUint;
pub use optimize::optimize;
pub use parallel::race::par_optimize;
pub use parallel::{par_count, par_visit};
pub use random::Random;
pub use sampler::{Ranking, Sampler};
pub use search::{Bounded, Goal, Keyed, Restore, Scored, Search};
pub use shard::{Shard, Share};
pub use steps::{NumberedStep, Part, Recorder, Steps, Survey, Want};
pub use trace::{Step, StepKind, Trace};
pub use tree::{Rating, Tree};
pub use visit::{count, first, solutions, visit};
