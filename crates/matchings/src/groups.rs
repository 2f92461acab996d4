//! Splits a graph into groups that no perfect matching joins, so that each is counted alone.
//!
//! ```text
//! 0 - 1 - 2 - 3
//!         |   |
//!         5 - 4
//! ```
//!
//! 1. Vertex 0 has only one neighbour, so every perfect matching holds the edge 0–1. Those two are
//!    a group. Taking them away may leave another vertex with one neighbour, and so on.
//! 2. What remains falls into connected parts: here, only the square.
//!
//! The groups have 1 and 2 perfect matchings, so the graph has 1 × 2.
//!
//! **Cost:** O(V + E) for V vertices and E edges, and a sort of the groups.

use itertools::Itertools;

use crate::graph::Graph;

/// The vertices of each group, the smallest group first.
pub(crate) fn independent_groups(graph: &Graph) -> Vec<Vec<usize>> {
    let mut placed = vec![false; graph.vertex_count()];
    let mut groups = forced_edges(graph, &mut placed);
    groups.extend(parts_among_the_rest(graph, placed));
    groups.sort_by_key(Vec::len);
    groups
}

/// The vertices of each part that hangs together by edges.
pub(crate) fn connected_parts(graph: &Graph) -> Vec<Vec<usize>> {
    parts_among_the_rest(graph, vec![false; graph.vertex_count()])
}

/// The same among the vertices that are not `placed` yet.
fn parts_among_the_rest(graph: &Graph, mut placed: Vec<bool>) -> Vec<Vec<usize>> {
    let part = |seed: usize| (!placed[seed]).then(|| connected_part(graph, seed, &mut placed));
    (0..graph.vertex_count()).filter_map(part).collect()
}

/// Which of two sides each vertex is on, if every edge runs across.
pub(crate) fn two_sides(graph: &Graph) -> Option<Vec<bool>> {
    let mut sides = vec![None; graph.vertex_count()];
    // Breadth first, each vertex but the first of its part comes after one of its neighbours.
    for vertex in connected_parts(graph).into_iter().flatten() {
        // So only those have no side yet. Every neighbour must get, or have, the other side.
        let side = *sides[vertex].get_or_insert(false);
        for &neighbour in graph.neighbours(vertex) {
            if *sides[neighbour].get_or_insert(!side) == side {
                return None;
            }
        }
    }
    sides.into_iter().collect()
}

/// Places each vertex that has one neighbour left in a group with that neighbour.
fn forced_edges(graph: &Graph, placed: &mut [bool]) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    // A vertex's options are its neighbours that are not placed yet.
    let mut options = (0..placed.len()).map(|vertex| graph.neighbours(vertex).len()).collect_vec();
    let mut forced = options.iter().positions(|&options| options == 1).collect_vec();
    while let Some(vertex) = forced.pop() {
        // While it waited, the vertex may have been placed, or have lost its last neighbour.
        if placed[vertex] {
            continue;
        }
        let last_option = graph.neighbours(vertex).iter().find(|&&neighbour| !placed[neighbour]);
        let Some(&partner) = last_option else { continue };
        placed[vertex] = true;
        placed[partner] = true;
        groups.push(vec![vertex, partner]);
        // The partner's other neighbours lose an option, which may force them in turn.
        for &neighbour in graph.neighbours(partner) {
            options[neighbour] -= 1;
            if options[neighbour] == 1 {
                forced.push(neighbour);
            }
        }
    }
    groups
}

/// Places all that `seed` reaches, breadth first. The group itself serves as the queue.
fn connected_part(graph: &Graph, seed: usize, placed: &mut [bool]) -> Vec<usize> {
    placed[seed] = true;
    let mut group = vec![seed];
    let mut next = 0;
    while let Some(&vertex) = group.get(next) {
        next += 1;
        for &neighbour in graph.neighbours(vertex) {
            if !placed[neighbour] {
                placed[neighbour] = true;
                group.push(neighbour);
            }
        }
    }
    group
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_has_two_groups() {
        let graph = Graph::new(6, [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 2)]).unwrap();
        assert_eq!(independent_groups(&graph), [vec![0, 1], vec![2, 3, 5, 4]]);
    }
}
