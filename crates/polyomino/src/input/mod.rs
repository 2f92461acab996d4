//! Boards and pieces from text.

mod board_file;
mod built_in;
mod heading;
mod piece_file;

pub use board_file::ReadOptions;
