//! What makes the answers quick. None of it changes them, so a learner may skip it.

pub(crate) mod cell_bits;
mod cell_set;
pub(crate) mod compounds;
pub(crate) mod count;
pub(crate) mod guided;
mod masks;
pub(crate) mod prefixes;
pub(crate) mod reach;
mod stock;
pub(crate) mod trie;
pub(crate) mod work_list;
