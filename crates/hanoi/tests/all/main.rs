//! All tests of this crate but its snapshots, in one binary.

mod reading;
mod shortest;
mod traces;
mod verbs;
