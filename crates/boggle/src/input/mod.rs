//! Reading text.

mod board;
mod dictionary;
