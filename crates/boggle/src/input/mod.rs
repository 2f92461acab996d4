//! Reading text.

mod board;
mod boggle;
mod dictionary;
mod layout;
mod word_list;
