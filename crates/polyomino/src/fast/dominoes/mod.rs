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
//! Read on in this order: `count.rs` chooses how to count, `kasteleyn.rs` turns a flat board into a
//! matrix, `elimination.rs` finds its determinant, and `primes.rs` keeps that exact.

mod count;
mod elimination;
mod kasteleyn;
mod primes;

use std::ops::RangeInclusive;
use std::sync::Arc;

use backtracking_core::{BigUint, LimitError, Limits, Unproved};
use itertools::Itertools;
use matchings::{Bipartite, Edge, Graph};

use super::layout::{Layout, Placement};
use crate::board::Board;
use crate::kind::Kind;
use crate::tiling::Tiling;

/// A sweep that can meet no more frontiers than this is quick whatever the board looks like.
const FEW_FRONTIERS: usize = 1 << 24;

/// A puzzle whose only usable piece is the domino.
pub(crate) struct Dominoes<'a> {
    /// Its positions are the vertices of the graph.
    layout: Arc<Layout<'a>>,
    /// How many dominoes a tiling may have.
    supply: RangeInclusive<usize>,
}

impl<'a> Dominoes<'a> {
    pub(crate) fn recognise(board: &'a Board, kinds: &'a [Kind]) -> Option<Self> {
        let usable = kinds.iter().filter(|kind| is_usable(kind)).collect_vec();
        let first = usable.first()?;
        // Unturned, lying and standing dominoes are two kinds. A matching cannot ration them apart.
        let has_one_supply = usable.len() == 1 || !usable.iter().any(|kind| kind.is_limited());
        if !has_one_supply || usable.iter().any(|kind| kind.size() != 2) {
            return None;
        }
        Some(Self { layout: Layout::whole(board, kinds), supply: first.least()..=first.most() })
    }

    pub(crate) fn has_tiling(&self, limits: &Limits) -> Result<bool, LimitError> {
        Ok(self.covering(limits)?.is_some())
    }

    pub(crate) fn solve(&self, limits: &Limits) -> Result<Option<Tiling>, LimitError> {
        match self.covering(limits)? {
            None => Ok(None),
            Some(_) if self.is_small(1) => {
                super::solve(self.layout.board, self.layout.kinds, limits)
            }
            Some(edges) => Ok(Some(self.tiling(&edges))),
        }
    }

    pub(crate) fn pack(&self, limits: &Limits) -> Result<Tiling, Unproved<Tiling>> {
        let most = *self.supply.end();
        let graph = self.graph();
        let mut edges = sides_of(&graph).largest(limits).map_err(|stopped| {
            let mut edges = stopped.best.unwrap_or_default();
            edges.truncate(most);
            Unproved::new(stopped.limit, Some(self.tiling(&edges)))
        })?;
        edges.truncate(most);
        // To prove a packing the best, the general search may sweep once for each bare cell.
        let bare = self.layout.cells.iter().flatten().count() - 2 * edges.len();
        if self.is_small(bare + 1) {
            return super::pack(self.layout.board, self.layout.kinds, limits);
        }
        Ok(self.tiling(&edges))
    }

    /// The number of tilings, given that there is one. No determinant counts with optional cells.
    pub(crate) fn count(&self, limits: &Limits) -> Result<Option<BigUint>, LimitError> {
        if self.layout.board.has_optional_cells() {
            return Ok(None);
        }
        // All tilings have equally many dominoes, so a supply that allows one allows them all.
        let usable = self.layout.kinds.iter().filter(|kind| is_usable(kind));
        let unlimited = usable.map(|kind| Kind { supply: None, ..kind.clone() }).collect_vec();
        count::count(self.layout.board, &unlimited, limits).map(Some)
    }

    /// Whether so many sweeps are sure to be quick. Then the general search draws the picture, so
    /// that a small board gets the one that a reader would find by hand.
    fn is_small(&self, sweeps: usize) -> bool {
        // Of the positions that a domino spans, the first is empty and no earlier domino reaches
        // the last. Each of the others may be taken or not.
        let per_position = 2usize.saturating_pow(self.layout.span().saturating_sub(2) as u32);
        let frontiers = per_position.saturating_mul(self.layout.cells.len()).saturating_mul(sweeps);
        frontiers <= FEW_FRONTIERS && !self.layout.board.has_optional_cells()
    }

    /// The dominoes of one tiling, if there is any.
    fn covering(&self, limits: &Limits) -> Result<Option<Vec<Edge>>, LimitError> {
        let is_required = |at| self.layout.is_free(at) && !self.layout.is_optional(at);
        sides_of(&self.graph()).covering(is_required, self.supply.clone(), limits)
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

    fn tiling(&self, edges: &[Edge]) -> Tiling {
        let placement = |&(at, other): &Edge| {
            let mut orientations = self.layout.orientations.iter();
            let orientation = orientations.position(|it| it.offsets == [0, other - at]);
            Placement { at, orientation: orientation.expect("each edge is a domino") }
        };
        self.layout.tiling(edges.iter().map(placement))
    }
}

fn is_usable(kind: &Kind) -> bool {
    !kind.is_bare() && kind.most() > 0
}

fn sides_of(graph: &Graph) -> Bipartite<'_> {
    Bipartite::new(graph).expect("a domino covers a dark cell and a light one")
}
