//! Matchings of a graph.

#![allow(missing_docs)]

mod blossom;
pub mod dense;
pub mod frontier;
pub mod graph;
mod largest;
pub mod method;
pub mod order;
pub mod residues;
mod witness;

mod groups;

#[cfg(test)]
#[path = "../tests/all/plain.rs"]
mod plain;

pub use backtracking_core::{BigUint, LimitError, Limits, Random};
pub use graph::{Edge, Graph, GraphError, MAX_VERTICES};
pub use largest::largest;
pub use witness::Witness;
