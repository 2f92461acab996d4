//! Chooses how to count or sample each independent group of a graph.
//!
//! | The group | Method | For example |
//! | --- | --- | --- |
//! | has every possible edge | a formula | the two vertices of a forced edge |
//! | has an order with few states | `sparse` | a ladder of 40 vertices: 4 states a turn at most |
//! | has none, but is small | `dense` | 40 vertices with half of all edges: 2²⁰ · 40 steps |
//! | lacks few edges, in a count | `thin` | 200 vertices that each lack two |
//! | is large and lacks few, in a draw | `luck` | the same |
//!
//! `dense` comes later in the reading order; here only its cost matters. The choice never changes a
//! count. It does decide which matching a seed draws.
//!
//! **Cost:** one largest matching, and a search for an order in each group.

use backtracking_core::{LimitError, Limits};
use itertools::Itertools;

use crate::graph::Graph;
use crate::groups::{independent_groups, two_sides};
use crate::luck::{FAIR_STEPS, Urn, expected_steps, out_of_reach};
use crate::sparse::frontier::Slots;
use crate::sparse::order;
use crate::thin::Missing;
use crate::{dense, largest};

/// With at most so many vertices all pairs are few, and the sparse or the dense method is quick.
pub(crate) const SMALL: usize = 24;

pub(crate) enum Method {
    /// Every two vertices share an edge.
    Complete,
    Dense,
    Sparse(Slots),
    /// Only for a count.
    Thin(Missing),
    /// Only for a draw.
    Luck(Urn),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Count,
    /// With the most steps of luck, or as much other work, that it may take.
    Draw(f64),
}

/// A part of the whole graph that is matched within itself, and has a perfect matching.
pub(crate) struct Group {
    /// The number in the whole graph of each vertex of this one.
    pub(crate) vertices: Vec<usize>,
    pub(crate) graph: Graph,
    pub(crate) method: Method,
}

/// The groups with their methods, or `None` if there is no perfect matching.
pub(crate) fn plan(
    whole: &Graph,
    purpose: Purpose,
    limits: &Limits,
) -> Result<Option<Vec<Group>>, LimitError> {
    // This takes polynomial time, and may spare an exponential count that ends in 0.
    if !largest::grow(whole, limits)?.is_perfect() {
        return Ok(None);
    }
    let groups = independent_groups(whole).into_iter();
    groups.map(|vertices| plan_group(whole, vertices, purpose, limits)).try_collect().map(Some)
}

fn plan_group(
    whole: &Graph,
    vertices: Vec<usize>,
    purpose: Purpose,
    limits: &Limits,
) -> Result<Group, LimitError> {
    let graph = whole.among(&vertices);
    let others = vertices.len() - 1;
    if degrees(&graph).all(|degree| degree == others) {
        return Ok(Group { vertices, graph, method: Method::Complete });
    }
    let for_many_edges = match purpose {
        _ if vertices.len() <= SMALL => None,
        Purpose::Count => count_by_missing_edges(&graph, limits)?,
        Purpose::Draw(effort) => draw_by_luck(&graph, effort)?,
    };
    if let Some(method) = for_many_edges {
        return Ok(Group { vertices, graph, method });
    }
    let order = order::narrowest(&graph, limits)?;
    let states = dense::cost_in_states(vertices.len()).min(order.states);
    if vertices.len() > SMALL && matches!(purpose, Purpose::Draw(effort) if states > effort) {
        return Err(out_of_reach());
    }
    if dense::cost_in_states(vertices.len()) < order.states {
        return Ok(Group { vertices, graph, method: Method::Dense });
    }
    // The sparse method gives turns by number, so number the vertices in the narrow order.
    let graph = graph.among(&order.vertices);
    let vertices = order.vertices.iter().map(|&vertex| vertices[vertex]).collect();
    let slots = Slots::new(&graph)?;
    Ok(Group { vertices, graph, method: Method::Sparse(slots) })
}

/// The method for a group that has most of the edges that it could have. `None` leaves the choice to
/// the sparse and the dense method.
fn count_by_missing_edges(graph: &Graph, limits: &Limits) -> Result<Option<Method>, LimitError> {
    let count = graph.vertex_count();
    let sides = two_sides(graph);
    // A vertex could have this many neighbours. `thin` needs at least half of those edges.
    let candidates = if sides.is_some() { count / 2 } else { count - 1 };
    if 2 * degrees(graph).sum::<usize>() < count * candidates {
        return Ok(None);
    }
    let is_across =
        |one: usize, other: usize| sides.as_ref().is_none_or(|side| side[one] != side[other]);
    let pairs = (0..count).flat_map(|one| (0..one).map(move |other| (one, other)));
    let missing =
        pairs.filter(|&(one, other)| is_across(one, other) && !graph.has_edge(one, other));
    let missing = Missing::new(&Graph::checked(count, missing)?, sides.is_some(), limits)?;
    // A state of that sweep holds a list of big numbers, and so costs far more than others.
    let dense_cost = dense::cost_in_states(count);
    let is_cheaper =
        dense_cost.is_infinite() || missing.states * (4 * count) as f64 <= dense_cost.min(1e9);
    Ok(is_cheaper.then_some(Method::Thin(missing)))
}

/// The same for a draw.
fn draw_by_luck(graph: &Graph, effort: f64) -> Result<Option<Method>, LimitError> {
    let count = graph.vertex_count();
    let sides = two_sides(graph);
    let dense_cost = dense::cost_in_states(count);
    // A draw relies on luck alone only where a count would be too slow. Moving these bounds would
    // change the matching that a seed draws.
    const MOST_COUNTED_ACROSS: usize = 52;
    let steps = expected_steps(degrees(graph), sides.is_some());
    let is_large = dense_cost.is_infinite() || (sides.is_some() && count > MOST_COUNTED_ACROSS);
    if is_large && steps <= FAIR_STEPS.min(effort) || effort.is_finite() && steps <= effort {
        // Put one side in the first half of the line, as an `Urn` asks.
        let line =
            (0..count).sorted_by_key(|&vertex| sides.as_ref().map(|side| side[vertex])).collect();
        return Ok(Some(Method::Luck(Urn::of_pairs(line, sides.is_some()))));
    }
    if is_too_wide(degrees(graph)) && (is_large || steps > 100.0 * FAIR_STEPS) {
        return Err(out_of_reach());
    }
    Ok(None)
}

/// Whether there are too many vertices for a dense count, with too many neighbours for a narrow order.
pub(crate) fn is_too_wide(mut degrees: impl ExactSizeIterator<Item = usize>) -> bool {
    const MOST_COUNTED: usize = 56;
    const TOO_MANY_NEIGHBOURS: usize = 40;
    degrees.len() > MOST_COUNTED && degrees.all(|degree| degree >= TOO_MANY_NEIGHBOURS)
}

fn degrees(graph: &Graph) -> impl ExactSizeIterator<Item = usize> {
    (0..graph.vertex_count()).map(|vertex| graph.neighbours(vertex).len())
}
