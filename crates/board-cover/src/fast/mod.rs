//! What makes the search fast. A learner may skip all of it.

pub(crate) mod bands;
pub(crate) mod bitboard;
pub(crate) mod bits;
pub(crate) mod fastest;
pub(crate) mod frontier;
pub(crate) mod holes;
pub(crate) mod layout;
pub(crate) mod pack;
pub(crate) mod reasons;
pub(crate) mod regions;
pub(crate) mod room;
pub(crate) mod supplies;
pub(crate) mod symmetry;
pub(crate) mod tables;
