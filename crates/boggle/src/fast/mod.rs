//! What makes the answers quick. None of it changes them, so a learner may skip it.

pub(crate) mod reach;
pub(crate) mod trie;
pub(crate) mod work_list;
