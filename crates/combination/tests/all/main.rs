//! All tests of this crate but its snapshots, in one binary.

mod interfaces;
mod laws;
mod size_hint;
mod sums;
mod verbs;
