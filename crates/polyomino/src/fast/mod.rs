//! What makes the search fast. A learner may skip all of it.

mod balance;
mod bands;
mod bitboard;
mod bits;
mod budget;
mod colours;
mod count;
mod dominoes;
mod draft;
mod exact;
#[cfg(test)]
mod exact_tests;
mod fastest;
mod frontier;
mod guide;
mod holes;
mod image;
mod layout;
mod list;
mod local;
mod merge;
mod pack;
#[cfg(test)]
mod plain_tests;
mod plan;
mod reasons;
mod regions;
mod restarts;
mod room;
mod sample;
mod solve;
mod supplies;
mod survey;
mod symmetry;
mod tables;
#[cfg(test)]
mod worked_examples;

pub(crate) use count::count;
pub(crate) use dominoes::Dominoes;
pub(crate) use list::Listing;
pub(crate) use pack::pack;
pub(crate) use reasons::find_obstacle;
pub(crate) use sample::samples;
pub(crate) use solve::solve;
