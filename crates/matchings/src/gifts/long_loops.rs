//! Gifts with no swap among listed edges, in polynomial time, by Tutte's trick.
//!
//! Such gifts use two different edges at each vertex. So give each vertex two *hands*, and each edge
//! two *ends* that may be matched with each other, or each with a hand of its vertex. In a perfect
//! matching, the edges whose ends hold hands are two at each vertex, and so form loops of three or more.

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;

use crate::graph::{Edge, Graph};
use crate::relation::Relation;
use crate::rounds::unused::Unused;

/// Each giver and the double of its receiver, or `None` if there must be a swap.
pub(super) fn find(
    graph: &Graph,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<Edge>>, LimitError> {
    // The ends come first, two for each edge, and then the hands.
    let (count, ends) =
        (graph.vertex_count(), graph.edges().flat_map(<[usize; 2]>::from).collect_vec());
    let links = ends.iter().enumerate().flat_map(|(end, vertex)| {
        [end ^ 1, ends.len() + 2 * vertex, ends.len() + 2 * vertex + 1].map(|other| (end, other))
    });
    let all = Relation::from(Graph::checked(ends.len() + 2 * count, links)?);
    let matched = Unused::new(&all).random_matching(&[], random, limits)?;
    if matched.len() < ends.len() / 2 + count {
        return Ok(None);
    }
    let mut beside = vec![Vec::new(); count];
    for (end, _) in matched.into_iter().filter(|&(_, other)| other >= ends.len()) {
        beside[ends[end]].push(ends[end ^ 1]);
    }
    // Walk round each loop. Whoever gets a gift passes one on to their other neighbour.
    let mut gifts = Vec::new();
    for mut giver in 0..count {
        while let Some(receiver) = beside[giver].pop() {
            beside[giver].clear();
            beside[receiver].retain(|&other| other != giver);
            gifts.push((giver, count + receiver));
            giver = receiver;
        }
    }
    Ok(Some(gifts))
}
