//! What makes the crate fast. A learner may skip all of it.

pub(crate) mod classes;
pub(crate) mod derangement_count;
pub(crate) mod lookahead;
mod multiset;
pub(crate) mod odometer;
mod radix;
pub(crate) mod rank;
pub(crate) mod unrolled;
mod words;
