//! Splits one search between machines that never talk to each other.

mod boundaries;
mod edge;
mod part;
mod share;

pub use part::Shard;
pub use share::Share;
