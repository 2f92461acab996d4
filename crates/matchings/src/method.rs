//! Chooses how to count or sample each independent group of a graph.
//!
//! | The group | Method | For example |
//! | --- | --- | --- |
//! | has every possible edge | a formula | the two vertices of a forced edge |
//! | has an order with few states | `sparse` | a ladder of 40 vertices: 4 states a turn at most |
//! | has none, but is small | `dense` | 40 vertices with half of all edges: 2²⁰ · 40 steps |
//!
//! The choice never changes a count. It does decide which matching a seed draws.
//!
//! **Cost:** one largest matching, and a search for an order in each group.

use backtracking_core::{LimitError, Limits};

use crate::graph::Graph;
use crate::groups::independent_groups;
use crate::sparse::frontier::Slots;
use crate::sparse::order;
use crate::{dense, largest};

pub(crate) enum Method {
    /// Every two vertices share an edge.
    Complete,
    Dense,
    Sparse(Slots),
}

/// A part of the whole graph that is matched within itself, and has a perfect matching.
pub(crate) struct Group {
    /// The number in the whole graph of each vertex of this one.
    pub(crate) vertices: Vec<usize>,
    pub(crate) graph: Graph,
    pub(crate) method: Method,
}

/// The groups with their methods, or `None` if there is no perfect matching.
pub(crate) fn plan(whole: &Graph, limits: &Limits) -> Result<Option<Vec<Group>>, LimitError> {
    // This takes polynomial time, and may spare an exponential count that ends in 0.
    if !largest::grow(whole, limits)?.is_perfect() {
        return Ok(None);
    }
    let mut groups = Vec::new();
    for vertices in independent_groups(whole) {
        groups.push(plan_group(whole, vertices, limits)?);
    }
    Ok(Some(groups))
}

fn plan_group(whole: &Graph, vertices: Vec<usize>, limits: &Limits) -> Result<Group, LimitError> {
    let graph = whole.among(&vertices);
    let others = vertices.len() - 1;
    if (0..vertices.len()).all(|vertex| graph.neighbours(vertex).len() == others) {
        return Ok(Group { vertices, graph, method: Method::Complete });
    }
    let order = order::narrowest(&graph, limits)?;
    if dense::cost_in_states(vertices.len()) < order.states {
        return Ok(Group { vertices, graph, method: Method::Dense });
    }
    // The sparse method gives turns by number, so number the vertices in the narrow order.
    let graph = graph.among(&order.vertices);
    let vertices = order.vertices.iter().map(|&vertex| vertices[vertex]).collect();
    let slots = Slots::new(&graph)?;
    Ok(Group { vertices, graph, method: Method::Sparse(slots) })
}
