//! Matchings of a graph with two *sides*, like the dark and the light cells of a board.
//!
//! The largest starts greedily and is finished by `push.rs`. One that must cover some *required*
//! vertices, here the capitals of `A - B - C - d - e - f`, takes three steps:
//!
//! 1. Match the required vertices with each other as far as can be: `A = B`.
//! 2. Let those that are left seek among all vertices, one side after the other: `C = d`. If each
//!    side can be covered, both can at once (the Mendelsohn–Dulmage theorem). No covering has fewer
//!    edges, since none has more that cover two required vertices.
//! 3. If more edges are wanted, take augmenting paths, which uncover nothing: `e = f`.
//!
//! **Cost:** that of `push.rs`, up to four times.

mod push;

use std::ops::RangeInclusive;

use backtracking_core::{LimitError, Limits, Unproved};

use crate::blossom::{NONE, edges_of};
use crate::graph::{Edge, Graph};
use crate::groups::two_sides;

/// A graph whose every edge joins one side to the other. Its matchings are found far more quickly
/// than by [`largest`](crate::largest()) if it has many thousands of vertices.
#[derive(Debug, Clone)]
pub struct Bipartite<'a> {
    graph: &'a Graph,
    side: Vec<bool>,
}

impl<'a> Bipartite<'a> {
    /// Finds the sides. There are none if the graph has a cycle of odd length.
    ///
    /// # Examples
    /// ```
    /// # use matchings::*;
    /// assert!(Bipartite::new(&Graph::new(3, [(0, 1), (1, 2)])?).is_some());
    /// assert!(Bipartite::new(&Graph::new(3, [(0, 1), (1, 2), (2, 0)])?).is_none());
    /// # Ok::<(), GraphError>(())
    /// ```
    pub fn new(graph: &'a Graph) -> Option<Self> {
        Some(Self { graph, side: two_sides(graph)? })
    }

    /// The edges of a matching that has as many as there can be, in order.
    ///
    /// # Errors
    /// If a limit is reached. The error holds the largest matching so far.
    ///
    /// # Examples
    /// ```
    /// # use matchings::*;
    /// let path = Graph::new(4, [(2, 0), (0, 1), (1, 3)])?;
    /// assert_eq!(Bipartite::new(&path).unwrap().largest(&Limits::default())?, [(0, 2), (1, 3)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn largest(&self, limits: &Limits) -> Result<Vec<Edge>, Unproved<Vec<Edge>>> {
        let mut partner = vec![NONE; self.side.len()];
        match self.fill(&mut partner, &vec![true; self.side.len()], limits) {
            Ok(()) => Ok(edges_of(&partner)),
            Err(limit) => Err(Unproved::new(limit, Some(edges_of(&partner)))),
        }
    }

    /// A matching that covers each vertex that `is_required` picks, and whose number of edges is in
    /// `sizes`, if there is any. It has the fewest edges of all those, and they are in order.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use matchings::*;
    /// let path = Graph::new(6, [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5)])?;
    /// let sides = Bipartite::new(&path).unwrap();
    /// let covering = |sizes| sides.covering(|vertex| vertex < 3, sizes, &Limits::default());
    /// assert_eq!(covering(0..=1)?, None);
    /// assert_eq!(covering(0..=9)?, Some(vec![(0, 1), (2, 3)]));
    /// assert_eq!(covering(3..=9)?, Some(vec![(0, 1), (2, 3), (4, 5)]));
    /// # Ok::<(), GraphError>(())
    /// ```
    pub fn covering(
        &self,
        is_required: impl Fn(usize) -> bool,
        sizes: RangeInclusive<usize>,
        limits: &Limits,
    ) -> Result<Option<Vec<Edge>>, LimitError> {
        // Step 1: match the required vertices with each other.
        let required: Vec<bool> = (0..self.side.len()).map(is_required).collect();
        let mut partner = vec![NONE; self.side.len()];
        self.fill(&mut partner, &required, limits)?;
        // Step 2: cover those that are left, one side after the other.
        for side in [false, true] {
            if !self.cover_side(&mut partner, side, &required, limits)? {
                return Ok(None);
            }
        }
        // Step 3: if that makes too few edges, a largest matching shows where to gain more.
        let missing = sizes.start().saturating_sub(edges_of(&partner).len());
        if missing > 0 {
            let mut largest = vec![NONE; self.side.len()];
            self.fill(&mut largest, &vec![true; self.side.len()], limits)?;
            grow_towards(&mut partner, &largest, missing);
        }
        Ok(Some(edges_of(&partner)).filter(|edges| sizes.contains(&edges.len())))
    }

    /// Makes an empty matching a largest one among the `present` vertices.
    fn fill(
        &self,
        partner: &mut [usize],
        present: &[bool],
        limits: &Limits,
    ) -> Result<(), LimitError> {
        // Taking each edge that is still possible leaves few vertices to seek.
        for (one, other) in self.graph.edges() {
            if present[one] && present[other] && partner[one] == NONE && partner[other] == NONE {
                join(partner, (one, other));
            }
        }
        let seekers = self.free(partner, false).filter(|&vertex| present[vertex]).collect();
        let targets = self.free(partner, true).filter(|&vertex| present[vertex]).collect();
        push::match_seekers(self.graph, partner, seekers, targets, limits)
    }

    /// Covers the required vertices of `side`, if that can be done. The other side loses nothing.
    fn cover_side(
        &self,
        partner: &mut [usize],
        side: bool,
        required: &[bool],
        limits: &Limits,
    ) -> Result<bool, LimitError> {
        // A vertex of this side that is not required must give way to one that is. So part its edge
        // for now, which *lends* its partner to the seekers.
        let mut lent = edges_of(partner);
        let gives_way = |vertex: usize| self.side[vertex] == side && !required[vertex];
        lent.retain(|&(one, other)| gives_way(one) || gives_way(other));
        for &(one, other) in &lent {
            partner[one] = NONE;
            partner[other] = NONE;
        }
        let seekers = self.free(partner, side).filter(|&vertex| required[vertex]).collect();
        let targets = self.free(partner, !side).collect();
        push::match_seekers(self.graph, partner, seekers, targets, limits)?;
        // The partners that nobody took go back.
        for (one, other) in lent {
            if partner[one] == NONE && partner[other] == NONE {
                join(partner, (one, other));
            }
        }
        Ok(!self.free(partner, side).any(|vertex| required[vertex]))
    }

    fn free(&self, partner: &[usize], side: bool) -> impl Iterator<Item = usize> {
        (0..partner.len()).filter(move |&it| self.side[it] == side && partner[it] == NONE)
    }
}

/// Adds up to `missing` edges. Laid over each other, two matchings form paths and cycles, and
/// there is an augmenting path among them for each edge that the larger has more.
fn grow_towards(partner: &mut [usize], larger: &[usize], mut missing: usize) {
    for start in 0..partner.len() {
        if missing == 0 || partner[start] != NONE {
            continue;
        }
        // Follow an edge of `larger` and one of `partner` in turns. If the last is of `larger`,
        // both ends are free, and matching the path's edges of `larger` gains one.
        let mut path = Vec::new();
        let mut vertex = start;
        while vertex != NONE && larger[vertex] != NONE {
            path.push((vertex, larger[vertex]));
            vertex = partner[larger[vertex]];
        }
        if vertex == NONE {
            path.into_iter().for_each(|edge| join(partner, edge));
            missing -= 1;
        }
    }
}

fn join(partner: &mut [usize], (one, other): Edge) {
    partner[one] = other;
    partner[other] = one;
}
