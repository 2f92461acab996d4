//! Tells a search whether the edges that it has chosen can still become a perfect matching.
//!
//! The proof is one perfect matching that holds them all: the *witness*. It is not found afresh for
//! each choice, but mended. Take a ring of six, with the witness `0 = 1 - 2 = 3 - 4 = 5 - 0`:
//!
//! 1. To fix the edge 1–2, take both from their partners, which leaves 0 and 3 free.
//! 2. Look for an augmenting path (see `blossom`) between those two that avoids every fixed vertex.
//!    Here it is `0 - 5 = 4 - 3`. If there is none, no perfect matching holds all the fixed edges.
//! 3. Swap along it. The witness is `1 = 2 - 3 = 4 - 5 = 0 - 1`.
//!
//! **Cost:** at most one search for a path to fix an edge, and O(1) to release it.

use backtracking_core::{LimitError, Limits};

use crate::blossom::{Matching, NONE};
use crate::edges::Edges;
use crate::graph::{Edge, Graph};
use crate::largest;

/// A set of *fixed* edges that is always part of some perfect matching. A search that fixes each
/// edge as it chooses it never enters a dead end.
///
/// # Examples
/// ```
/// use matchings::{Graph, Limits, Witness};
///
/// let ring = Graph::new(6, [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 0)])?;
/// let mut witness = Witness::new(&ring, &Limits::default())?.unwrap();
/// assert!(witness.fix((1, 2)));
/// assert!(!witness.fix((4, 5))); // 0 and 3 would have no partner
/// witness.release(1);
/// assert!(witness.fix((4, 5)));
/// # Ok::<(), matchings::GraphError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Witness<'a, G = Graph> {
    /// Always perfect, and holds every fixed edge.
    matching: Matching<'a, G>,
    /// Whether each vertex is an end of a fixed edge.
    fixed: Vec<bool>,
}

impl<'a, G: Edges> Witness<'a, G> {
    /// A witness with no edge fixed, or `None` if the graph has no perfect matching.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// use matchings::{Graph, Limits, Witness};
    ///
    /// let star = Graph::new(4, [(0, 1), (0, 2), (0, 3)])?;
    /// assert!(Witness::new(&star, &Limits::default())?.is_none());
    /// # Ok::<(), matchings::GraphError>(())
    /// ```
    pub fn new(graph: &'a G, limits: &Limits) -> Result<Option<Self>, LimitError> {
        let matching = largest::grow(graph, limits)?;
        if !matching.is_perfect() {
            return Ok(None);
        }
        Ok(Some(Self { matching, fixed: vec![false; graph.vertex_count()] }))
    }

    /// Fixes this edge, if it is not fixed yet and some perfect matching holds it together with all
    /// that are. Otherwise it changes nothing, and returns false.
    ///
    /// # Panics
    /// If an end is no vertex of the graph.
    #[must_use = "an edge that is refused is not fixed"]
    #[inline]
    pub fn fix(&mut self, (one, other): Edge) -> bool {
        if self.fixed[one] || self.fixed[other] {
            return false;
        }
        // Mark the ends first, so that the mending keeps away from them.
        self.mark((one, other), true);
        let is_held = self.matching.partner[one] == other || self.mend((one, other));
        if !is_held {
            self.mark((one, other), false);
        }
        is_held
    }

    /// Releases the fixed edge at `vertex`, if there is one. Edges may be released in any order.
    ///
    /// # Panics
    /// If there is no such vertex.
    #[inline]
    pub fn release(&mut self, vertex: usize) {
        // The matching can stay: it holds all the edges that remain fixed.
        self.mark((vertex, self.matching.partner[vertex]), false);
    }

    #[inline]
    fn mark(&mut self, (one, other): Edge, is_fixed: bool) {
        self.fixed[one] = is_fixed;
        self.fixed[other] = is_fixed;
    }

    /// Changes the matching to hold this edge, or leaves it as it was and returns false.
    fn mend(&mut self, (one, other): Edge) -> bool {
        let matching = &mut self.matching;
        if !matching.graph.has_edge(one, other) {
            return false;
        }
        // The two old partners become the only free vertices.
        let left_by_one = matching.partner[one];
        let left_by_other = matching.partner[other];
        matching.partner[left_by_one] = NONE;
        matching.partner[left_by_other] = NONE;
        if matching.graph.has_edge(left_by_one, left_by_other) {
            // The shortest augmenting path needs no search.
            matching.join((left_by_one, left_by_other));
        } else if !matching.augment(left_by_one, &self.fixed) {
            // There is no path, so put the two old edges back.
            matching.join((left_by_one, one));
            matching.join((left_by_other, other));
            return false;
        }
        matching.join((one, other));
        true
    }
}
