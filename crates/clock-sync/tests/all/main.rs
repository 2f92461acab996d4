//! All tests of this crate but its snapshots, in one binary.

mod kinds;
mod lights;
mod minimum;
mod verbs;
