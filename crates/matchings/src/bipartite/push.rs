//! Enlarges a matching of a bipartite graph by the *push–relabel* method.
//!
//! Call the free vertices of one side *seekers*. A seeker takes a neighbour, even one that is
//! matched, whose old partner must then seek in its turn. To keep that from going round in circles,
//! each vertex of the other side has a *distance*: how many partners, at least, must move if it is
//! taken. A seeker takes the neighbour with the least. With `=` for a matched edge:
//!
//! ```text
//! a - X = b - Y = c - Z
//!     2       1       0
//! ```
//!
//! The seeker a takes X from b. Then b takes Y from c, and c takes Z, which is free. A vertex of the
//! other side never loses its partner without getting another.
//!
//! Edmonds' search pays for a whole tree to find each path, which on a large board may be most of
//! the board. Here one search gives all the distances, and all the seekers follow them at once.
//!
//! **Cost:** O(V · E) for V vertices and E edges, since distances only grow and stay below V. On
//! boards, it is near the total length of the paths.

use std::collections::VecDeque;

use backtracking_core::{LimitError, Limits};

use crate::blossom::NONE;
use crate::graph::Graph;

/// The distance of a vertex from which no path leads to a free one.
const HOPELESS: u32 = u32::MAX;

/// Matches as many of the free `seekers` as can be, on paths that end at the free `targets` of the
/// other side. After an error, `partner` is still a matching, and no smaller.
pub(super) fn match_seekers(
    graph: &Graph,
    partner: &mut [usize],
    mut seekers: VecDeque<usize>,
    mut targets: Vec<usize>,
    limits: &Limits,
) -> Result<(), LimitError> {
    let mut meter = limits.meter();
    while !seekers.is_empty() {
        targets.retain(|&target| partner[target] == NONE);
        let mut distance = distances(graph, partner, &targets);
        limits.check()?;
        // Each move leaves the distances less exact. Measure again after as much work as that takes.
        for _ in 0..graph.vertex_count() / 2 + 1 {
            meter.tick()?;
            let Some(seeker) = seekers.pop_front() else { break };
            // A seeker with no hope will never have any, since distances only grow.
            let Some((taken, next_best)) = nearest(graph.neighbours(seeker), &distance) else {
                continue;
            };
            let ousted = partner[taken];
            if ousted != NONE {
                partner[ousted] = NONE;
                seekers.push_back(ousted);
            }
            partner[taken] = seeker;
            partner[seeker] = taken;
            // Whoever takes this vertex next sends the seeker on to its second choice.
            distance[taken] = next_best.saturating_add(1);
        }
    }
    Ok(())
}

/// The neighbour with the least distance, unless all are hopeless, and the least among the others.
fn nearest(neighbours: &[usize], distance: &[u32]) -> Option<(usize, u32)> {
    let mut nearest = None;
    let mut least = HOPELESS;
    let mut next_best = HOPELESS;
    for &neighbour in neighbours {
        if distance[neighbour] < least {
            nearest = Some(neighbour);
            next_best = least;
            least = distance[neighbour];
        } else {
            next_best = next_best.min(distance[neighbour]);
        }
    }
    Some((nearest?, next_best))
}

/// The exact distances, by a breadth-first search backwards from all the targets.
fn distances(graph: &Graph, partner: &[usize], targets: &[usize]) -> Vec<u32> {
    let mut distance = vec![HOPELESS; graph.vertex_count()];
    for &target in targets {
        distance[target] = 0;
    }
    let mut queue: VecDeque<usize> = targets.iter().copied().collect();
    while let Some(vertex) = queue.pop_front() {
        // A neighbour could move here, and so give up its partner.
        for &neighbour in graph.neighbours(vertex) {
            let given_up = partner[neighbour];
            if given_up != NONE && distance[given_up] == HOPELESS {
                distance[given_up] = distance[vertex] + 1;
                queue.push_back(given_up);
            }
        }
    }
    distance
}
