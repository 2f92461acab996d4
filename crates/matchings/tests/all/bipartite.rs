//! Bipartite matchings, against Edmonds' and against trying everything.

use itertools::Itertools;
use matchings::{Bipartite, Edge, Graph, LimitError, Limits, Random, largest};
use proptest::prelude::*;

use crate::plain;

/// A random graph whose sides are mixed at random.
fn two_sided(vertices: usize, chance: usize, seed: u64) -> Graph {
    let mut random = Random::new(seed);
    let side = (0..vertices).map(|_| random.below(2)).collect_vec();
    plain::graph(vertices, |one, other| side[one] != side[other] && random.below(100) < chance)
}

fn is_matching(graph: &Graph, edges: &[Edge]) -> bool {
    edges.is_sorted()
        && edges.iter().all(|&(one, other)| one < other && graph.has_edge(one, other))
        && edges.iter().flat_map(|&(one, other)| [one, other]).all_unique()
}

fn ends(edges: &[Edge]) -> u32 {
    edges.iter().map(|&(one, other)| 1 << one | 1 << other).sum()
}

/// The set of vertices that each matching covers.
fn covered_sets(graph: &Graph) -> Vec<u32> {
    let mut sets = vec![0];
    for edge in graph.edges().map(|edge| ends(&[edge])) {
        let with_edge = sets.iter().filter(|&set| set & edge == 0).map(|set| set | edge);
        sets.extend(with_edge.collect_vec());
    }
    sets
}

proptest! {
    #[test]
    fn the_largest_is_as_large_as_edmonds(vertices in 0..90usize, chance in 3..20usize, seed: u64) {
        let graph = two_sided(vertices, chance, seed);
        let edges = Bipartite::new(&graph).unwrap().largest(&Limits::default())?;
        prop_assert!(is_matching(&graph, &edges));
        prop_assert_eq!(edges.len(), largest(&graph, &Limits::default())?.len());
    }

    #[test]
    fn a_covering_has_the_fewest_edges_allowed(chance in 30..70usize, seed: u64, picks: u32) {
        let graph = two_sided(11, chance, seed);
        let required = picks % (1 << 11);
        let mut sets = covered_sets(&graph);
        sets.retain(|set| set & required == required);
        let sides = Bipartite::new(&graph).unwrap();
        for (least, most) in (0..7).cartesian_product(0..7) {
            let sizes = sets.iter().map(|set| set.count_ones() as usize / 2);
            let fewest = sizes.filter(|size| (least..=most).contains(size)).min();
            let is_required = |vertex| required >> vertex & 1 == 1;
            let found = sides.covering(is_required, least..=most, &Limits::default())?;
            prop_assert_eq!(found.as_ref().map(Vec::len), fewest);
            if let Some(edges) = found {
                prop_assert!(is_matching(&graph, &edges) && ends(&edges) & required == required);
            }
        }
    }
}

#[test]
fn a_limit_leaves_the_matching_so_far() {
    let path = Graph::new(4, [(2, 0), (0, 1), (1, 3)]).unwrap();
    let limits = Limits::default();
    limits.cancel();
    let stopped = Bipartite::new(&path).unwrap().largest(&limits).unwrap_err();
    assert_eq!((stopped.limit, stopped.best), (LimitError::Cancelled, Some(vec![(0, 1)])));
}
