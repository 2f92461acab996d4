//! An order of the vertices that keeps the frontier narrow.
//!
//! A vertex is *open* from the turn of its first neighbour until its own. The states of a count (see
//! `frontier`) are sets of open vertices, so the next turn goes to the open vertex that opens the
//! fewest others.
//!
//! ```text
//! 0 - 1 - 2        turn            0     3     1     4     2    5
//! |   |   |        open after it   1 3   1 4   4 2   2 5   5
//! 3 - 4 - 5
//! ```
//!
//! After 0, vertex 1 would open two others and 3 only one, so 3 is next. Then 1 and 4 tie, and the
//! one that has been open longer wins. The ladder is crossed rung by rung, with two vertices open
//! however long it is, where row by row would open a whole row.
//!
//! This greedy rule depends a lot on where it starts and how it breaks ties, so it is tried in as
//! many ways as are worth the time.
//!
//! **Cost:** a try takes O(E log V) for V vertices and E edges, and up to 900 steps a vertex to
//! estimate its states.

use std::collections::BTreeSet;

use backtracking_core::{LimitError, Limits};
use itertools::Itertools;

use super::frontier::MAX_FRONTIER;
use crate::graph::Graph;

pub(crate) struct Order {
    pub(crate) vertices: Vec<usize>,
    /// A rough upper bound on the states of a count in this order.
    pub(crate) states: f64,
}

/// The narrowest order that is found for a connected graph. If every try is too wide, it is the
/// vertices as they are numbered, with infinitely many states.
pub(crate) fn narrowest(graph: &Graph, limits: &Limits) -> Result<Order, LimitError> {
    const MOST_WORK: f64 = 3e7;
    let vertices = 0..graph.vertex_count();
    let work_of_a_try = (vertices.len() + 2 * graph.edges().count()) as f64;
    let mut best = Order { vertices: vertices.clone().collect(), states: f64::INFINITY };
    // Vertices with few neighbours tend to lie in corners, which are the best starts.
    let starts = vertices.sorted_by_key(|&vertex| graph.neighbours(vertex).len());
    let mut work = 0.0;
    for (start, oldest_first) in starts.cartesian_product([true, false]) {
        limits.check()?;
        best = greedy(graph, start, oldest_first, best.states).unwrap_or(best);
        // Stop once looking for an order has cost more than counting in the best one would.
        work += work_of_a_try;
        if work > best.states.min(MOST_WORK) {
            break;
        }
    }
    Ok(best)
}

/// One try. It gives up with `None` as soon as its order has `to_beat` states.
fn greedy(graph: &Graph, start: usize, oldest_first: bool, to_beat: f64) -> Option<Order> {
    let mut order = Order { vertices: Vec::new(), states: 0.0 };
    // For each vertex, how many others its turn would open, and when it was opened itself.
    let mut would_open =
        (0..graph.vertex_count()).map(|vertex| graph.neighbours(vertex).len()).collect_vec();
    let mut opened_at: Vec<Option<isize>> = vec![None; graph.vertex_count()];
    // The open vertices, sorted by those two numbers. To put the newest first, the clock runs back.
    let mut open = BTreeSet::new();
    let mut clock = 0;
    let mut newly_open = vec![start];
    loop {
        for vertex in newly_open {
            clock += if oldest_first { 1 } else { -1 };
            opened_at[vertex] = Some(clock);
            open.insert((would_open[vertex], clock, vertex));
            // Each neighbour has one vertex less to open. If it is open, that moves it forward.
            for &neighbour in graph.neighbours(vertex) {
                would_open[neighbour] -= 1;
                if let Some(since) = opened_at[neighbour]
                    && open.remove(&(would_open[neighbour] + 1, since, neighbour))
                {
                    open.insert((would_open[neighbour], since, neighbour));
                }
            }
        }
        // Each turn so far has taken at most one open vertex, which bounds this level's states.
        order.states += subsets(open.len(), order.vertices.len());
        // An order that is too wide to count in is not worth finishing.
        if order.states >= to_beat || open.len() > MAX_FRONTIER {
            return None;
        }
        // The graph is connected, so when none is open, all have had their turn.
        let Some((_, _, vertex)) = open.pop_first() else { return Some(order) };
        order.vertices.push(vertex);
        let neighbours = graph.neighbours(vertex).iter().copied();
        newly_open = neighbours.filter(|&neighbour| opened_at[neighbour].is_none()).collect();
    }
}

/// The number of sets of at most `most` of the `open` vertices.
fn subsets(open: usize, most: usize) -> f64 {
    // An `f64` ends near 2¹⁰²⁴, and the sum over all turns has to stay finite.
    let open = open.min(900);
    let mut of_this_size = 1.0;
    let mut not_empty = 0.0;
    for size in 1..open.min(most) + 1 {
        // The binomial coefficient C(open, size) follows from the one before it.
        of_this_size *= (open + 1 - size) as f64 / size as f64;
        not_empty += of_this_size;
    }
    1.0 + not_empty
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_goes_rung_by_rung() {
        let edges = [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)];
        let order = narrowest(&Graph::new(6, edges).unwrap(), &Limits::default()).unwrap();
        assert_eq!(order.vertices, [0, 3, 1, 4, 2, 5]);
    }
}
