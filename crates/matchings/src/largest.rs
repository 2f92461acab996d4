//! The largest matching: start with none, and look for an augmenting path from each free vertex.
//!
//! A matching that has no augmenting path (see `blossom`) is a largest one, by Berge's theorem.
//! On the path `2 - 0 - 1 - 3`:
//!
//! 1. From 0, the first neighbour is free: `2 - 0 = 1 - 3`.
//! 2. Vertex 1 is matched, and a matched vertex stays so, though its partner may change.
//! 3. From 2, the whole path augments: `2 = 0 - 1 = 3`.
//!
//! **Cost:** at most one search for each of the V vertices, so O(V · E log V) for E edges.

use backtracking_core::{LimitError, Limits};

use crate::blossom::{Matching, NONE, edges_of};
use crate::edges::Edges;
use crate::graph::Edge;

/// The edges of a matching that has as many as there can be, in order.
///
/// # Errors
/// If a limit is reached.
///
/// # Examples
/// ```
/// use matchings::{Graph, Limits, largest};
///
/// let path = Graph::new(4, [(2, 0), (0, 1), (1, 3)])?;
/// assert_eq!(largest(&path, &Limits::default())?, [(0, 2), (1, 3)]);
/// # Ok::<(), matchings::GraphError>(())
/// ```
pub fn largest(graph: &impl Edges, limits: &Limits) -> Result<Vec<Edge>, LimitError> {
    Ok(edges_of(&grow(graph, limits)?.partner))
}

/// A largest matching, in the form that can be searched on.
pub(crate) fn grow<'a, G: Edges>(
    graph: &'a G,
    limits: &Limits,
) -> Result<Matching<'a, G>, LimitError> {
    let mut matching = Matching::empty(graph);
    let head_start = graph.head_start();
    // This counts the free vertices from which no search has failed yet.
    let mut free = graph.vertex_count() - 2 * head_start.len();
    head_start.into_iter().for_each(|edge| matching.join(edge));
    let mut hopeless = vec![false; graph.vertex_count()];
    let mut meter = limits.meter();
    for root in 0..graph.vertex_count() {
        meter.tick()?;
        // A path needs a free vertex at each end.
        if free < 2 || matching.partner[root] != NONE {
            continue;
        }
        if matching.augment(root, &hopeless) {
            free -= 2;
        } else {
            free -= 1;
            // Every edge from an outer vertex of a failed tree stays in the tree or leads to an
            // earlier failed one. A path that entered could never leave, so later searches skip it.
            for &vertex in &matching.reached {
                hopeless[vertex] = true;
            }
        }
    }
    Ok(matching)
}
