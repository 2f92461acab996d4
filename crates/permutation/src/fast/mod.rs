//! What makes the crate fast. A learner may skip all of it.

pub(crate) mod derangement_count;
mod multiset;
pub(crate) mod odometer;
mod radix;
pub(crate) mod rank;
pub(crate) mod unrolled;
mod words;
