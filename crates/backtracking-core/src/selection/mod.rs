//! What the `permutation` and `combination` crates have in common: both pick K of N items, in a
//! list whose results have ranks. Programs normally use those crates and not this module.
//!
//! # Reading order
//! 1. `pool.rs`: the items, how often each may be used, and the sizes of the results.
//! 2. `order.rs`: the steps and the arithmetic of one size, which each list supplies.
//! 3. `sizes.rs`: counts and ranks across sizes. `arithmetic.rs`: big products.
//! 4. `pruned.rs` and `event.rs`: a search cut short by a test, and what its trace says.
//!    `by_size.rs`: such searches for one size after another.
//! 5. `scratch.rs` and `results.rs`: the iterator.
//! 6. `family.rs`: the trait [`Selection`]. `visit.rs` and `parallel.rs` walk such a list.
//! 7. `input.rs` and `error.rs`: reading `2 of a b c`.
//! 8. `methods.rs`: the macro that gives both lists their documented methods.

mod arithmetic;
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

pub use arithmetic::{binomial, number_bytes, product};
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
pub use visit::{steps, visit_at, visit_pruned};
