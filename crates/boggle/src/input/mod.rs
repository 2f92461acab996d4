//! Reading text.

mod board;
mod boggle;
mod dictionary;
mod word_list;
