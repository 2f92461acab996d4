//! Matchings of a graph.

#![allow(missing_docs)]

pub mod blossom;
pub mod graph;
