//! Dominoes are matchings. Join each two cells that a domino can cover:
//!
//! ```text
//! . . .      o - o - o
//! . . #      |   |
//!            o - o
//! ```
//!
//! A packing is a set of edges that share no cell, and a tiling is one that has every cell. The
//! `matchings` crate finds both in polynomial time, since each edge joins a dark cell to a light
//! one. Here it finds two edges, and so proves that two dominoes are the most.
//!
//! Read on in this order: `kasteleyn.rs` turns a flat board into a matrix, whose determinant is the
//! number of tilings. `elimination.rs` finds that, and `primes.rs` keeps that exact.

mod elimination;
mod kasteleyn;
mod primes;

pub(crate) use kasteleyn::matrix_of;

use std::ops::RangeInclusive;
use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Reservation, Unproved};
use itertools::Itertools;
use matchings::{Bipartite, Edge, Graph};

use super::layout::{Layout, Placement};
use crate::board::Board;
use crate::kind::Kind;
use crate::tiling::Tiling;

/// A puzzle whose only usable piece is the domino.
pub(crate) struct Dominoes<'a> {
    /// Its positions are the vertices of the graph.
    layout: Arc<Layout<'a>>,
    /// How many dominoes a tiling may have.
    supply: RangeInclusive<usize>,
}

impl<'a> Dominoes<'a> {
    pub(crate) fn recognise(board: &'a Board, kinds: &'a [Kind]) -> Option<Self> {
        let usable = kinds.iter().filter(|kind| kind.is_usable()).collect_vec();
        let first = usable.first()?;
        // Unturned, lying and standing dominoes are two kinds. A matching cannot ration them apart.
        let has_one_supply = usable.len() == 1 || !usable.iter().any(|kind| kind.is_limited());
        if !has_one_supply || usable.iter().any(|kind| kind.size() != 2) {
            return None;
        }
        Some(Self { layout: Layout::whole(board, kinds), supply: first.least()..=first.most() })
    }

    /// The most dominoes that fit. If a limit is reached, the error holds the most so far.
    pub(crate) fn pack(&self, limits: &Limits) -> Result<Tiling, Unproved<Tiling>> {
        let in_supply =
            |edges: Vec<Edge>| self.tiling(&edges[..edges.len().min(*self.supply.end())]);
        let _memory = self.reserve(limits)?;
        let largest = sides_of(&self.graph()).largest(limits);
        largest.map(in_supply).map_err(|stopped| stopped.map(in_supply))
    }

    /// A sweep meets no more frontiers than this, whatever the board looks like.
    pub(crate) fn most_frontiers(&self) -> usize {
        if self.layout.board.has_optional_cells() {
            return usize::MAX;
        }
        // Of the positions that a domino spans, the first is empty and no earlier domino reaches
        // the last. Each of the others may be taken or not.
        let per_position = 2usize.saturating_pow(self.layout.span().saturating_sub(2) as u32);
        per_position.saturating_mul(self.layout.cells.len())
    }

    /// The dominoes of one tiling, if there is any.
    pub(crate) fn covering(&self, limits: &Limits) -> Result<Option<Vec<Edge>>, LimitError> {
        let is_required = |at| self.layout.is_free(at) && !self.layout.is_optional(at);
        let _memory = self.reserve(limits)?;
        sides_of(&self.graph()).covering(is_required, self.supply.clone(), limits)
    }

    /// The graph has a list of neighbours for each position, and a matching a few numbers.
    fn reserve(&self, limits: &Limits) -> Result<Reservation, LimitError> {
        limits.reserve(120 * self.layout.cells.len())
    }

    fn graph(&self) -> Graph {
        let positions = self.layout.cells.len();
        // A domino's second offset is the step from its anchor to its other cell.
        let steps = self.layout.orientations.iter().flat_map(|it| it.offsets.get(1)).collect_vec();
        let edges = (0..positions)
            .flat_map(|at| steps.iter().map(move |&step| (at, at + step)))
            .filter(|&(one, other)| self.layout.is_free(one) && self.layout.is_free(other));
        Graph::new(positions, edges).expect("a layout has few enough positions")
    }

    pub(crate) fn tiling(&self, edges: &[Edge]) -> Tiling {
        let placement = |&(at, other): &Edge| {
            let mut orientations = self.layout.orientations.iter();
            let orientation = orientations.position(|it| it.offsets == [0, other - at]);
            Placement { at, orientation: orientation.expect("each edge is a domino") }
        };
        self.layout.tiling(edges.iter().map(placement))
    }
}

fn sides_of(graph: &Graph) -> Bipartite<'_> {
    Bipartite::new(graph).expect("a domino covers a dark cell and a light one")
}
