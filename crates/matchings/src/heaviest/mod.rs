//! The heaviest among the largest matchings, by Edmonds' method with prices.
//!
//! Give each vertex a *price* of 0 or more, so that the two prices of every edge add up to at least
//! its weight. No matching can then weigh more than all prices together. So a matching is the
//! heaviest if its own edges are *tight*, which means that they weigh just their two prices, and if
//! every vertex that it leaves free has the price 0. On the path `a - b - c`, with weights 4 and 6:
//!
//! 1. Start with half the heaviest edge at each vertex: a 2, b 3, c 3. `b - c` is tight, so match it.
//! 2. `a` is free but has a price. Lower that to 1, where `a - b` is tight.
//! 3. So grow a tree `a - b = c`, as `blossom.rs` does.
//! 4. Lower the prices of its outer vertices a and c, and raise that of the inner b, which keeps its
//!    edges tight. At a 0, b 4 and c 2, `a` may stay free. `b = c` weighs 6, as the prices do.
//!
//! An odd cycle becomes a blossom with a price of its own, which counts for the edges inside it.
//! Adding one large amount to every weight makes a larger matching beat any smaller one.
//!
//! **Cost:** a look at the edges of a vertex whenever it joins or leaves a tree, or a reminder comes up.
//! The memory is O(V + E).

mod blossoms;
mod forest;

use backtracking_core::{LimitError, Limits};

use crate::blossom::edges_of;
use crate::graph::{Edge, GraphError, MAX_VERTICES};
use forest::Forest;

/// The largest weight, positive or negative. Ten million of them still add up in 128 bits.
pub const MAX_WEIGHT: i128 = 10i128.pow(29);

/// The edges, in order, of a matching that has the greatest total weight among those with the most
/// edges. Of an edge that is given twice the heavier counts.
///
/// # Errors
/// If an edge names no vertex, a weight is beyond [`MAX_WEIGHT`], or a limit is reached.
///
/// # Examples
/// ```
/// use matchings::{Limits, heaviest};
///
/// let square = [((0, 1), 1), ((1, 2), 5), ((2, 3), 1), ((3, 0), -2)];
/// assert_eq!(heaviest(4, &square, &Limits::default())?, [(0, 3), (1, 2)]);
/// # Ok::<(), matchings::GraphError>(())
/// ```
pub fn heaviest(
    vertices: usize,
    edges: &[(Edge, i128)],
    limits: &Limits,
) -> Result<Vec<Edge>, GraphError> {
    LimitError::check_size(vertices, MAX_VERTICES, "vertices")?;
    let weights = || edges.iter().map(|&(_, weight)| weight);
    let (lightest, heaviest) = (weights().min().unwrap_or(0), weights().max().unwrap_or(0));
    if lightest < -MAX_WEIGHT || heaviest > MAX_WEIGHT {
        return Err(LimitError::size("digits in a weight", 29).into());
    }
    // With this bonus on every weight, one more edge gains more than all the others could lose.
    let bonus = (heaviest - lightest) * (vertices as i128 / 2) + 1 - lightest;

    // An edge is in two lists, and a vertex has its prices, its node and a share of the events.
    let _memory = limits.reserve(edges.len().saturating_mul(64).saturating_add(450 * vertices))?;
    let mut around = vec![Vec::new(); vertices];
    for &((one, other), weight) in edges {
        if one.max(other) >= vertices {
            return Err(GraphError::NoSuchVertex { vertex: one.max(other), vertices });
        }
        // Weights are taken four times, so that half of one is still even.
        if one != other {
            around[one].push((other, 4 * (weight + bonus)));
            around[other].push((one, 4 * (weight + bonus)));
        }
    }
    Ok(edges_of(&Forest::new(&around).settle(limits)?))
}
