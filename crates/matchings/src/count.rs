//! The number of perfect matchings: the product of the numbers of the independent groups.
//!
//! In a complete group of 6, the first vertex has 5 partners to choose from, the next unmatched one
//! has 3, and the last has 1: that makes 15. Beside a square, which has 2, the graph has 30.
//!
//! **Cost:** that of each group's method.

use backtracking_core::arithmetic::product;
use backtracking_core::{BigUint, LimitError, Limits, count_by_level};
use itertools::Itertools;

use crate::dense;
use crate::graph::Graph;
use crate::method::{Group, Method, Purpose, plan};
use crate::sparse::frontier::{Frontier, WIDE};

/// The exact number of perfect matchings. A graph without vertices has one, which is empty.
///
/// # Errors
/// If a limit is reached, [`MAX_FRONTIER`](crate::MAX_FRONTIER) among them.
///
/// # Examples
/// ```
/// use matchings::{Graph, Limits, count_perfect};
///
/// let square = Graph::new(4, [(0, 1), (1, 2), (2, 3), (3, 0)])?;
/// assert_eq!(count_perfect(&square, &Limits::default())?, 2u32.into());
/// # Ok::<(), matchings::GraphError>(())
/// ```
pub fn count_perfect(graph: &Graph, limits: &Limits) -> Result<BigUint, LimitError> {
    let Some(groups) = plan(graph, Purpose::Count, limits)? else { return Ok(BigUint::ZERO) };
    let counts: Vec<_> = groups.iter().map(|group| count_group(group, limits)).try_collect()?;
    product(counts, limits)
}

fn count_group(group: &Group, limits: &Limits) -> Result<BigUint, LimitError> {
    let graph = &group.graph;
    match &group.method {
        Method::Complete => product((1..graph.vertex_count()).step_by(2), limits),
        Method::Thin(missing) => missing.count(limits),
        Method::Luck(_) => unreachable!("luck is planned only for a draw"),
        Method::Dense => dense::count(graph, limits),
        Method::Sparse(slots) if slots.fit_one_word() => {
            count_by_level(&Frontier::<1>::new(graph, slots), limits)
        }
        Method::Sparse(slots) => count_by_level(&Frontier::<WIDE>::new(graph, slots), limits),
    }
}
