//! What makes the crate fast. A learner may skip all of it; `lib.rs` gives an order to read it in.

mod half;
pub(crate) mod halves;
mod multiset;
mod odometer;
pub(crate) mod rank;
pub(crate) mod slots;
mod small_count;
pub(crate) mod sum_bounds;
pub(crate) mod sum_count;
pub(crate) mod sum_table;
pub(crate) mod tail_table;
