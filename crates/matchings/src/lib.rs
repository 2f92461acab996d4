//! Matchings of a graph.

#![allow(missing_docs)]

pub mod blossom;
pub mod frontier;
pub mod graph;
pub mod order;
