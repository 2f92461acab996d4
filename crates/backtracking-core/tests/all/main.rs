//! The drivers against a plain recursion, and so against one another, on random trees.

mod closures;
mod limits;
mod minimum;
mod one_thread;
mod sampling;
mod sharing;
mod trees;
