//! The plain twins: small graphs at random, and their matchings by trying everything.

use itertools::Itertools;
use proptest::prelude::*;

use super::{Edge, Graph, Random};

/// The graph that has the edges which `is_edge` accepts. It is asked once, the lower vertex first.
pub(crate) fn graph(vertices: usize, mut is_edge: impl FnMut(usize, usize) -> bool) -> Graph {
    let edges = (0..vertices).array_combinations().map(|[one, other]| (one, other));
    Graph::new(vertices, edges.filter(|&(one, other)| is_edge(one, other))).unwrap()
}

/// Graphs in which each edge is present with one of these chances in a hundred.
pub(crate) fn graphs(
    vertices: impl Strategy<Value = usize>,
    chances: &'static [usize],
) -> impl Strategy<Value = Graph> {
    (vertices, prop::sample::select(chances), any::<u64>()).prop_map(|(vertices, chance, seed)| {
        let mut random = Random::new(seed);
        graph(vertices, |_, _| random.below(100) < chance)
    })
}

/// Every perfect matching, each with its edges in order.
pub(crate) fn perfect_matchings(graph: &Graph) -> Vec<Vec<Edge>> {
    among(graph, &(0..graph.vertex_count()).collect_vec())
}

fn among(graph: &Graph, vertices: &[usize]) -> Vec<Vec<Edge>> {
    let Some((&first, rest)) = vertices.split_first() else { return vec![Vec::new()] };
    let mut matchings = Vec::new();
    for &partner in rest.iter().filter(|&&partner| graph.has_edge(first, partner)) {
        let others = rest.iter().copied().filter(|&other| other != partner).collect_vec();
        for mut matching in among(graph, &others) {
            matching.insert(0, (first, partner));
            matchings.push(matching);
        }
    }
    matchings
}
