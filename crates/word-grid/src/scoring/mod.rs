//! All the words of a dictionary on a board.

mod cell_bits;
pub(crate) mod compounds;
mod masks;
pub(crate) mod prefixes;
pub(crate) mod trie;
pub(crate) mod work_list;
