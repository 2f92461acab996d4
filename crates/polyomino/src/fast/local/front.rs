//! Covers cells greedily in a given order, and mends each mistake where it shows.
//!
//! ```text
//! A A x      A A B      The order is row by row, and no L-tromino fits over x. So A and B are
//! A B B      A B B      lifted, and the three cells of the top row are covered afresh.
//! . B .      . . .
//! ```
//!
//! A sweep that is stuck takes back its latest pieces, which on a wide board lie far from the
//! trouble. This takes back the *nearest* pieces, and covers their cells and the new one as a
//! window. If that fails, it lifts half as many again. Cells that come later in the order need not
//! be covered again, so the window can push what does not add up into the open part of the board.
//!
//! Most repairs are small, so the time grows with the area. But a failure proves nothing.

use std::sync::Arc;

use backtracking_core::{LimitError, Limits};

use crate::fast::budget::Outcome;
use crate::fast::draft::Draft;
use crate::fast::layout::Placement;

/// The placements that a window may try, for each of its cells.
const STEPS_PER_CELL: usize = 8;

/// A repair is *thrifty* at first: it does without the held kinds, in windows of up to this many
/// pieces.
const THRIFTY_REACH: usize = 16;

/// A draft that is being covered in order. The *front* is the edge between the cells that have had
/// their turn and the rest.
pub(super) struct Front<'a> {
    pub(super) draft: Draft<'a>,
    /// Where each position comes in the order. Those that are not in it come last.
    turns: Vec<usize>,
    /// Whether each kind is *held*: kept back for a cell that the other kinds cannot cover.
    pub(super) is_held: Vec<bool>,
    /// About the most pieces that one repair lifts.
    pub(super) reach: usize,
    largest_piece: usize,
}

impl<'a> Front<'a> {
    pub(super) fn new(draft: Draft<'a>, order: &[usize], reach: usize) -> Self {
        let layout = &draft.layout;
        let mut turns = vec![order.len(); layout.cells.len()];
        for (turn, &position) in order.iter().enumerate() {
            turns[position] = turn;
        }
        let is_held = vec![false; layout.kinds.len()];
        let largest_piece = layout.orientations.iter().map(|it| it.offsets.len()).fold(1, Ord::max);
        Self { draft, turns, is_held, reach, largest_piece }
    }

    /// Tries to cover the next position of the order. All earlier ones that are covered stay so.
    pub(super) fn advance(&mut self, position: usize, limits: &Limits) -> Result<bool, LimitError> {
        if !self.draft.is_empty(position) {
            return Ok(true);
        }
        // Put down the cheapest piece that fits, leaving out the held kinds.
        let ranks = self.ranks(true);
        let ways = self.draft.ways_to_cover(position);
        let costed = |way| {
            let rank = ranks[self.draft.layout.kind_of(way)]?;
            Some((cost(rank, self.draft.layout.positions(way), &self.turns), way))
        };
        if let Some((_, best)) = ways.into_iter().filter_map(costed).min() {
            self.draft.put(best);
            return Ok(true);
        }
        // There is none, so repair: without the held kinds if that is possible, or else with them.
        if self.is_held.contains(&true) && self.repair(position, true, limits)? {
            return Ok(true);
        }
        self.repair(position, false, limits)
    }

    /// For each kind that may be used, a number that is lower the sooner it should be.
    fn ranks(&self, is_thrifty: bool) -> Vec<Option<u64>> {
        // Fractions are kept as whole numbers, in which this stands for 1. Owed kinds rank from 0
        // to 1, the others from 1 to 2, and held kinds and the bare cell come last, at 3.
        const WHOLE: u64 = 1 << 16;
        let stock = &self.draft.stock;
        let gone = |left: usize, all: usize| WHOLE - WHOLE * left as u64 / all.max(1) as u64;
        let mut ranks = Vec::new();
        for (index, kind) in self.draft.layout.kinds.iter().enumerate() {
            // Going by the part of each supply that is gone makes them all run out together.
            let rank = if self.is_held[index] || kind.is_bare() {
                3 * WHOLE
            } else if stock.owed(index) > 0 {
                gone(stock.owed(index), kind.least())
            } else {
                WHOLE + WHOLE * stock.used[index] as u64 / kind.most().max(1) as u64
            };
            // With hardly a cell to spare, what is owed can wait no longer.
            let is_due = stock.spare < self.largest_piece;
            let is_withheld = is_thrifty && self.is_held[index] && !is_due;
            ranks.push(if is_withheld { None } else { Some(rank) });
        }
        ranks
    }

    /// Tries ever larger windows around `position`.
    fn repair(
        &mut self,
        position: usize,
        is_thrifty: bool,
        limits: &Limits,
    ) -> Result<bool, LimitError> {
        let reach = if is_thrifty { THRIFTY_REACH } else { self.reach };
        let mut size = self.largest_piece + 2;
        while size <= reach * self.largest_piece && !self.draft.is_spent() {
            let near = self.draft.nearest(&[position], size);
            if self.cover_again(&near, is_thrifty, limits)? {
                return Ok(true);
            }
            // The whole region was in the window, so a larger one would be no different.
            if near.len() < size {
                break;
            }
            size += size / 2;
        }
        Ok(false)
    }

    /// Lifts the pieces on `near`, and covers its first position too. On failure they go back.
    fn cover_again(
        &mut self,
        near: &[usize],
        is_thrifty: bool,
        limits: &Limits,
    ) -> Result<bool, LimitError> {
        let ranks = self.ranks(is_thrifty);
        let layout = Arc::clone(&self.draft.layout);
        let turns = &self.turns;
        let mut lifted = Vec::new();
        // The window is the stuck cell, and those cells of the lifted pieces whose turn came before
        // it. A piece of a withheld kind stays where it is, since it could not be put down again.
        let mut window = vec![near[0]];
        for &position in near {
            if let Some(piece) = self.draft.piece_on(position)
                && ranks[layout.kind_of(piece)].is_some()
            {
                self.draft.lift(piece);
                lifted.push(piece);
                window.extend(layout.positions(piece).filter(|&cell| turns[cell] < turns[near[0]]));
            }
        }
        let mut cost_of = |way: Placement| {
            ranks[layout.kind_of(way)].map(|rank| cost(rank, layout.positions(way), turns))
        };
        let steps = STEPS_PER_CELL * near.len();
        let (pieces, is_mended) = match self.draft.cover(&window, steps, &mut cost_of, limits)? {
            Outcome::Found(pieces) => (pieces, true),
            Outcome::Impossible | Outcome::GaveUp => (lifted, false),
        };
        for piece in pieces {
            self.draft.put(piece);
        }
        Ok(is_mended)
    }
}

/// The kind's rank decides. After that, the best placement is the one whose cells come earliest on
/// average, since it leaves the front smooth.
fn cost(rank: u64, positions: impl Iterator<Item = usize> + Clone, turns: &[usize]) -> u64 {
    let total: u64 = positions.clone().map(|position| turns[position] as u64).sum();
    // The rank goes in the high bits, so it counts first. The 16 keeps sixteenths of the average.
    (rank << 32) + 16 * total / positions.count() as u64
}
