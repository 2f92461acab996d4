//! What the `permutation` and `combination` crates have in common: both pick K of N items, in a
//! list whose results have ranks. Programs normally use those crates and not this module.

mod arithmetic;
mod cursor;
mod event;
mod pool;
mod pruned;
mod ranked;

pub use arithmetic::{binomial, number_bytes, product};
pub use cursor::{Cursor, Odometer};
pub use event::{Event, Reason};
pub use pool::{MAX_ITEMS, Pool, Supply};
pub use pruned::{Picks, Pruned, Reasoned};
#[cfg(feature = "rayon")]
pub use ranked::par_iter;
pub use ranked::{Ranked, iter};
