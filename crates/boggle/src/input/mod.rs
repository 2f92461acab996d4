//! Reading text.

mod board;
mod boggle;
mod dice;
mod dictionary;
mod layout;
mod tile;
mod word;
mod word_list;

pub use layout::LayoutKind;
