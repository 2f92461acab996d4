//! The one test binary of this crate.

mod bipartite;
mod gifts;
mod graph;
mod groups;
mod largest;
mod perfect;
mod plain;
mod relations;
mod witness;

// `plain` takes these from its parent, since the library's own tests include it too.
use matchings::{Edge, Graph, Random};
