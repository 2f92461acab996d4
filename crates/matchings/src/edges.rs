//! What a search for a matching needs to know of a graph.

use crate::graph::Graph;

/// A graph whose edges need not be stored one by one: a [`Graph`] or a [`Relation`](crate::Relation).
pub trait Edges {
    /// The number of vertices.
    fn vertex_count(&self) -> usize;

    /// Whether an edge joins the two.
    fn has_edge(&self, one: usize, other: usize) -> bool;

    /// The vertices that share an edge with `vertex`, ascending.
    fn around(&self, vertex: usize) -> impl Iterator<Item = usize>;

    /// Some edges that share no vertex, from which to grow a largest matching.
    fn head_start(&self) -> Vec<(usize, usize)> {
        Vec::new()
    }
}

impl Edges for Graph {
    #[inline]
    fn vertex_count(&self) -> usize {
        // This is no recursion: Rust picks the type's own method before a trait's of the same name.
        self.vertex_count()
    }

    #[inline]
    fn has_edge(&self, one: usize, other: usize) -> bool {
        self.has_edge(one, other)
    }

    #[inline]
    fn around(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.neighbours(vertex).iter().copied()
    }
}
