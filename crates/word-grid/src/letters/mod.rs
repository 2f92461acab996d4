//! When two letters are the same, and when several tiles make one letter. Also, whether a
//! list is English.

pub(crate) mod english;
pub(crate) mod folding;
pub(crate) mod hangul;
pub(crate) mod parts;
