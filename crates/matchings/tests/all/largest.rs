//! The largest matching, against trying everything and against petgraph.

use itertools::Itertools;
use matchings::{Edge, Limits, largest};
use proptest::prelude::*;

use crate::plain;

/// The most of `edges` that share no vertex: either the first is left out, or all that touch it.
fn most_edges(edges: &[Edge]) -> usize {
    let Some((&(one, other), rest)) = edges.split_first() else { return 0 };
    let is_apart = |&(a, b): &Edge| [one, other, a, b].iter().all_unique();
    let apart = rest.iter().copied().filter(is_apart).collect_vec();
    most_edges(rest).max(1 + most_edges(&apart))
}

proptest! {
    #[test]
    fn is_as_large_as_any(graph in plain::graphs(0..11usize, &[15, 30, 50])) {
        let expected = most_edges(&graph.edges().collect_vec());
        prop_assert_eq!(largest(&graph, &Limits::default())?.len(), expected);
    }

    #[test]
    fn is_a_matching_as_large_as_petgraph_s(graph in plain::graphs(0..90usize, &[2, 3, 5, 10])) {
        let edges = largest(&graph, &Limits::default())?;
        prop_assert!(edges.is_sorted());
        prop_assert!(edges.iter().all(|&(one, other)| one < other && graph.has_edge(one, other)));
        prop_assert!(edges.iter().flat_map(|&(one, other)| [one, other]).all_unique());
        let oracle = petgraph::graph::UnGraph::<(), (), usize>::from_edges(graph.edges());
        prop_assert_eq!(edges.len(), petgraph::algo::maximum_matching(&oracle).len());
    }
}
