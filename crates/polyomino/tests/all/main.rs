//! The tests of polyomino. Those of `board-cover` compare each verb with the plain search.

mod dominoes;
mod drawings;
mod input;
mod support;
mod wide;
