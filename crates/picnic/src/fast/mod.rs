//! What a learner may skip. Counting and sampling are in the `matchings` crate.

mod guided;

pub(crate) use guided::Guided;
