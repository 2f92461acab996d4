//! The heaviest among the largest matchings, by Edmonds' method with prices.
//!
//! Give each vertex a *price* of 0 or more, so that the two prices of every edge add up to at least
//! its weight. No matching can then weigh more than all prices together. So a matching is the
//! heaviest if its own edges are *tight*, which means that they weigh just their two prices, and if
//! every vertex that it leaves free has the price 0. On the path `a - b - c`, with weights 4 and 6:
//!
//! 1. Start with half the heaviest edge at each vertex: a 2, b 3, c 3.
//! 2. `a` is free but has a price. Lower that to 1, where `a - b` is tight, and match the two.
//! 3. `c` is free, and `c - b` is tight. So grow a tree `c - b = a`, as `blossom.rs` does.
//! 4. Lower the prices of its outer vertices c and a, and raise that of the inner b, which keeps its
//!    edges tight. At c 2, b 4 and a 0, let `a` go free instead. `c = b` weighs 6, as the prices do.
//!
//! An odd cycle becomes a blossom with a price of its own, which counts for the edges inside it.
//! Adding one large amount to every weight makes a larger matching beat any smaller one.
//!
//! **Cost:** one tree for each vertex at most, each O(E log V) for E edges. A blossom adds O(V),
//! and at worst another look at the edges of its vertices.

mod blossoms;
mod tree;

use backtracking_core::{LimitError, Limits};

use crate::blossom::edges_of;
use crate::graph::{Edge, GraphError, MAX_VERTICES};
use tree::Tree;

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

    let _memory = limits.reserve(edges.len().saturating_mul(2 * size_of::<(usize, i128)>()))?;
    let mut around = vec![Vec::new(); vertices];
    for &((one, other), weight) in edges {
        if one.max(other) >= vertices {
            return Err(GraphError::NoSuchVertex { vertex: one.max(other), vertices });
        }
        // Weights are doubled, so that half of one is still a whole number.
        if one != other {
            around[one].push((other, 2 * (weight + bonus)));
            around[other].push((one, 2 * (weight + bonus)));
        }
    }
    let mut tree = Tree::new(&around);
    let mut meter = limits.meter();
    for root in 0..vertices {
        limits.report(root as u64, vertices as u64);
        tree.settle(root, &mut meter)?;
    }
    Ok(edges_of(&tree.into_partners()))
}
