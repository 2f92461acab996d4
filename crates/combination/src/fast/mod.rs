//! What makes the crate fast. A learner may skip all of it.

mod multiset;
pub(crate) mod odometer;
pub(crate) mod rank;
pub(crate) mod sum_bounds;
pub(crate) mod sum_count;
pub(crate) mod tail_table;
