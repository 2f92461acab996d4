//! Matchings of a graph.

#![allow(missing_docs)]

mod blossom;
mod count;
pub mod dense;
pub mod graph;
mod largest;
mod method;
pub mod residues;
mod sample;
mod sparse;
mod witness;

mod groups;

#[cfg(test)]
#[path = "../tests/all/plain.rs"]
mod plain;

pub use backtracking_core::{BigUint, LimitError, Limits, Random};
pub use count::count_perfect;
pub use graph::{Edge, Graph, GraphError, MAX_VERTICES};
pub use largest::largest;
pub use sample::sample_perfect;
pub use sparse::frontier::{FRONTIER_VERTICES, MAX_FRONTIER};
pub use witness::Witness;
