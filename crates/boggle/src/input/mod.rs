//! Reading text.

mod board;
mod boggle;
mod dictionary;
