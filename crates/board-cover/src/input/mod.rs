//! Boards and pieces from text.

pub(crate) mod piece_file;
