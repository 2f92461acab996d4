//! All tests of this crate but its snapshots, in one binary.

mod counts;
mod packings;
mod puzzles;
mod reasons;
mod samples;
mod support;
mod symmetries;
mod tilings;
