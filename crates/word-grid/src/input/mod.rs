//! Reading text.

mod board;
mod dice;
mod dictionary;
mod layout;
mod tile;
mod word;
mod word_in_board;
mod word_list;

pub use layout::LayoutKind;
pub use word_in_board::read_word_in_board;
