//! The methods, one idea a file. `puzzle/` chooses among them, and `lib.rs` has their reading order.

mod balance;
pub(crate) mod bands;
pub(crate) mod bitboard;
mod bits;
pub(crate) mod budget;
mod colours;
pub(crate) mod dominoes;
mod draft;
pub(crate) mod exact;
pub(crate) mod fastest;
pub(crate) mod frontier;
pub(crate) mod guide;
mod holes;
mod image;
pub(crate) mod layout;
pub(crate) mod local;
pub(crate) mod pack;
#[cfg(test)]
pub(crate) mod plain_tests;
pub(crate) mod reasons;
pub(crate) mod regions;
pub(crate) mod restarts;
mod room;
pub(crate) mod sample;
pub(crate) mod steering;
mod supplies;
pub(crate) mod survey;
pub(crate) mod symmetry;
pub(crate) mod tables;
#[cfg(test)]
mod worked_examples;
