//! Matchings of a graph.

#![allow(missing_docs)]

mod blossom;
pub mod dense;
pub mod graph;
mod largest;
pub mod method;
pub mod residues;
mod sparse;
mod witness;

mod groups;

#[cfg(test)]
#[path = "../tests/all/plain.rs"]
mod plain;

pub use backtracking_core::{BigUint, LimitError, Limits, Random};
pub use graph::{Edge, Graph, GraphError, MAX_VERTICES};
pub use largest::largest;
pub use sparse::frontier::{FRONTIER_VERTICES, MAX_FRONTIER};
pub use witness::Witness;
