//! One round, and what becomes of an odd vertex in it.
//!
//! A *round* is a perfect matching, as in one week of a tournament. An odd number of vertices has
//! none, so one vertex or three are set apart as the *odd group*, and the rest are matched.

use itertools::Itertools;

use crate::graph::{Edge, ordered};

/// What to do when the number of vertices is odd. With an even number it changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Odd {
    /// One vertex stays alone. Of two sides, it is on the larger.
    Bye,
    /// Three vertices meet each other. Of two sides, two are on the larger.
    Trio,
}

/// Every vertex in one edge, or in the odd group.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The edges, in order.
    pub edges: Vec<Edge>,
    /// No vertex, one, or three, ascending.
    pub odd: Vec<usize>,
}

impl Round {
    pub(crate) fn new(edges: impl IntoIterator<Item = Edge>, mut odd: Vec<usize>) -> Self {
        let mut edges: Vec<Edge> = edges.into_iter().map(ordered).collect();
        edges.sort_unstable();
        odd.sort_unstable();
        Self { edges, odd }
    }
}

/// Why there are not as many rounds as were asked for, if no two vertices may meet twice.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoRounds {
    /// There is not even one.
    NotOne,
    /// A vertex has fewer neighbours than there are rounds.
    #[non_exhaustive]
    FewNeighbours {
        /// That vertex.
        vertex: usize,
        /// How many it has.
        neighbours: usize,
    },
    /// The rounds would take more edges than there are.
    #[non_exhaustive]
    FewEdges {
        /// How many there are.
        edges: u64,
        /// How many one round takes.
        per_round: u64,
    },
    /// A complete search found no way.
    Exhausted,
}

/// Each two vertices of a group.
pub(crate) fn pairs_within(group: &[usize]) -> impl Iterator<Item = Edge> {
    group.iter().array_combinations().map(|[&one, &other]| ordered((one, other)))
}
