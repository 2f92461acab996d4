//! All tests of this crate but its snapshots, in one binary.

mod cases;
mod letters;
mod paths;
mod reading;
mod words;
