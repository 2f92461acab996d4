//! Matchings of a graph.

#![allow(missing_docs)]

pub mod blossom;
pub mod dense;
pub mod frontier;
pub mod graph;
pub mod method;
pub mod order;
pub mod residues;
