//! When two letters are the same, and when several tiles make one letter.

pub(crate) mod folding;
pub(crate) mod hangul;
pub(crate) mod parts;
