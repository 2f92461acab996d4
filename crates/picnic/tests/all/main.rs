//! All tests of this crate but its snapshots, in one binary.

mod clubs;
mod histories;
mod kinds;
mod pairings;
