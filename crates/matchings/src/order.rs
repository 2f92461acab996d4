//! An order of the vertices that keeps the frontier narrow.
//!
//! Someone is *open* from the turn of their first neighbour until their own. The states of a count are
//! sets of open vertices, so the next turn goes to whoever opens the fewest others. That greedy rule
//! depends a lot on where it starts, so it is tried from every start that is worth the time.

use std::collections::BTreeSet;

use backtracking_core::{LimitError, Limits};
use itertools::Itertools;

use crate::graph::Graph;

pub struct Order {
    pub vertices: Vec<usize>,
    /// A rough upper bound on the states of a count in this order.
    pub states: f64,
}

/// The narrowest order that is found for a connected graph.
pub fn narrowest(graph: &Graph, limits: &Limits) -> Result<Order, LimitError> {
    const MOST_WORK: f64 = 3e7;
    let one_try = (graph.vertex_count() + 2 * graph.edges().count()) as f64;
    let mut best = Order { vertices: (0..graph.vertex_count()).collect(), states: f64::INFINITY };
    let starts = (0..graph.vertex_count()).sorted_by_key(|&vertex| graph.neighbours(vertex).len());
    for ((start, oldest_first), tries) in starts.cartesian_product([true, false]).zip(1..) {
        limits.check()?;
        best = greedy(graph, start, oldest_first, best.states).unwrap_or(best);
        if f64::from(tries) * one_try > best.states.min(MOST_WORK) {
            break;
        }
    }
    Ok(best)
}

/// `None` as soon as the order has `to_beat` states.
fn greedy(graph: &Graph, start: usize, oldest_first: bool, to_beat: f64) -> Option<Order> {
    let mut order = Order { vertices: Vec::new(), states: 0.0 };
    // For each vertex, the neighbours that their turn would open, and when they were opened themselves.
    let mut would_open =
        (0..graph.vertex_count()).map(|vertex| graph.neighbours(vertex).len()).collect_vec();
    let mut opened_at: Vec<Option<isize>> = vec![None; graph.vertex_count()];
    let mut open = BTreeSet::new();
    let (mut newly_open, mut clock) = (vec![start], 0);
    loop {
        for vertex in newly_open {
            clock += if oldest_first { 1 } else { -1 };
            opened_at[vertex] = Some(clock);
            open.insert((would_open[vertex], clock, vertex));
            for &neighbour in graph.neighbours(vertex) {
                would_open[neighbour] -= 1;
                if let Some(since) = opened_at[neighbour]
                    && open.remove(&(would_open[neighbour] + 1, since, neighbour))
                {
                    open.insert((would_open[neighbour], since, neighbour));
                }
            }
        }
        order.states += subsets(open.len(), order.vertices.len());
        if order.states >= to_beat {
            return None;
        }
        let Some((_, _, vertex)) = open.pop_first() else { return Some(order) };
        order.vertices.push(vertex);
        newly_open = graph
            .neighbours(vertex)
            .iter()
            .copied()
            .filter(|&neighbour| opened_at[neighbour].is_none())
            .collect();
    }
}

/// The sets of at most `turns` of the `open` vertices. It saturates, to stay finite.
fn subsets(open: usize, turns: usize) -> f64 {
    let open = open.min(900);
    let of_size = (0..open.min(turns)).scan(1.0, |ways, size| {
        *ways *= (open - size) as f64 / (size + 1) as f64;
        Some(*ways)
    });
    1.0 + of_size.sum::<f64>()
}
