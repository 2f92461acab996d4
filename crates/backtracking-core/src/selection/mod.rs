//! What the `permutation` and `combination` crates have in common: both pick K of N items, in a
//! list whose results have ranks. Programs normally use those crates and not this module.
//!
//! # Reading order
//! 1. `pool.rs`: the items, and how often each may be used.
//! 2. `family.rs`: the trait [`Selection`], with what differs between the lists and what does not.
//! 3. `pruned.rs` and `event.rs`: a search cut short by a test, and what its trace says.
//! 4. `cursor.rs` and `ranked.rs`: the iterators, which can start at any rank.
//! 5. `input.rs` and `error.rs`: reading `2 of a b c`.
//! 6. `arithmetic.rs`: big products.
//! 7. `methods.rs`: the macro that gives both lists their documented methods.

mod arithmetic;
mod cursor;
mod error;
mod event;
mod family;
mod input;
mod methods;
mod pool;
mod pruned;
mod ranked;

pub use arithmetic::{binomial, number_bytes, product};
pub use cursor::{Cursor, Odometer};
pub use error::{ErrorKind, ParseError};
pub use event::{Event, Reason};
pub use family::Selection;
pub use input::parse;
pub use pool::{MAX_ITEMS, Pool, Supply};
pub use pruned::{Picks, Pruned, Reasoned};
#[cfg(feature = "rayon")]
pub use ranked::par_iter;
pub use ranked::{Ranked, iter};
