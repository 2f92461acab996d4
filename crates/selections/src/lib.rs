//! The engine below the `permutation` and `combination` crates. Both pick K of N items, in a list
//! whose results have ranks, so their verbs are written once, here. Programs use those two crates,
//! and this one may change freely.
//!
//! # Words
//!
//! | Word | Means |
//! | --- | --- |
//! | [`Pool`] | The items, and the sizes that a result may have |
//! | *value*, *copies* | Each item is a value of its own, until `distinct` merges equal items into one value with several copies |
//! | *value index* | A value's position among the values |
//! | [`Supply`] | How often a value may be used: `Once`, `Counted` by its copies, or `Unlimited` |
//! | *short* | Said of a pool that has too few items for any result |
//! | *rank* | A result's number in the list, from 0 |
//! | [`Shape`] | A pool without its items, for results of one size |
//!
//! # Reading order
//!
//! 1. `pool.rs`: the items, how often each may be used, and the sizes of the results.
//! 2. `order.rs`: the steps and the arithmetic of one size, which each list supplies.
//! 3. `sizes.rs`: counts and ranks across sizes.
//! 4. `pruned.rs` and `event.rs`: a search cut short by a test, and what its trace says.
//!    `by_size.rs`: such searches for one size after another.
//! 5. `scratch.rs` and `results.rs`: the iterator.
//! 6. `family.rs`: the trait [`Selection`]. `visit.rs` and `parallel.rs` walk a pool with it.
//! 7. `input.rs` and `error.rs`: reading `2 of a b c`.
//! 8. `methods.rs`: the macro that gives both lists their documented methods.

mod by_size;
mod error;
mod event;
mod family;
mod input;
mod methods;
mod order;
mod parallel;
mod pool;
mod pruned;
mod results;
mod scratch;
pub mod sizes;
mod visit;

pub use by_size::BySize;
pub use error::{ErrorKind, ParseError};
pub use event::{Event, Reason};
pub use family::Selection;
pub use input::parse;
pub use order::{Odometer, Order};
#[cfg(feature = "rayon")]
pub use parallel::par_iter;
pub use parallel::par_visit;
pub use pool::{MAX_ITEMS, Pool, Shape, Supply};
pub use pruned::{Picks, Pruned};
pub use results::Results;
pub use scratch::Scratch;
pub use visit::{steps, visit_at, visit_from, visit_pruned};
