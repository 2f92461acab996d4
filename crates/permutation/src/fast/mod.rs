//! What makes the crate fast. A learner may skip all of it; `lib.rs` gives an order to read it in.

pub(crate) mod classes;
pub(crate) mod derangement_count;
pub(crate) mod derangement_sample;
pub(crate) mod lookahead;
mod multiset;
mod odometer;
mod radix;
pub(crate) mod rank;
pub(crate) mod shuffle;
mod small_count;
pub(crate) mod unrolled;
mod words;
