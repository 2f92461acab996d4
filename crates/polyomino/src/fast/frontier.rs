//! The plain search on a sweep, with a key, so that paths with the same future can be merged.
//!
//! L-trominoes can cover the top half of 6 rows by 2 columns in two ways:
//!
//! ```text
//! A A      A A
//! A B      B A
//! B B      B B
//! . .      . .
//! . .      . .
//! . .      . .
//! ```
//!
//! The textbook then covers the bottom half twice, although it is the same both times. Everything
//! before the first empty position is taken, and everything further on than a piece can reach is
//! untouched. So the future depends only on that position, on the stretch between, which is the
//! *frontier*, and on the supplies. The core calls the position the *level*, and the other two the
//! *key*. It keeps one state with "2 paths lead here", finds its 2 ways on, and has the 4 tilings.
//!
//! A frontier of `n` positions has at most 2ⁿ values, and for L-trominoes `n` is about the narrow
//! side. The work grows with that times the area, whatever the number of tilings. This search can
//! hold any puzzle; `bitboard.rs` is quicker where the frontier fits in a word.

use std::ops::Range;
use std::sync::Arc;

use backtracking_core::{Keyed, Restore, Search};

use super::bits::set_of;
use super::layout::{Layout, Placement};
use crate::kind::Kind;

#[derive(Clone)]
pub(crate) struct Sweep<'a> {
    layout: Arc<Layout<'a>>,
    span: usize,
    /// One bit for each position that is covered or blocked. It runs a span past the end.
    taken: Vec<u64>,
    /// The first empty position.
    at: usize,
    /// The copies of each kind that may still be used. It stays 0 for an unlimited kind.
    supply: Vec<u64>,
}

impl<'a> Sweep<'a> {
    pub(crate) fn new(layout: &Arc<Layout<'a>>) -> Self {
        let span = layout.span();
        let words = (layout.cells.len() + span) / 64 + 2;
        let taken = (0..words).map(|word| blocked_word(layout, word)).collect();
        let supply =
            layout.kinds.iter().map(|kind| kind.supply.map_or(0, |all| all.most as u64)).collect();
        let mut root = Self { layout: Arc::clone(layout), span, taken, at: 0, supply };
        root.skip_taken_positions();
        root
    }

    fn is_taken(&self, position: usize) -> bool {
        self.taken[position / 64] >> (position % 64) & 1 == 1
    }

    fn is_full(&self) -> bool {
        self.at == self.layout.cells.len()
    }

    fn skip_taken_positions(&mut self) {
        while !self.is_full() && self.is_taken(self.at) {
            self.at += 1;
        }
    }

    /// Puts a piece down if it is off the board, and picks it up if it is on it.
    fn toggle(&mut self, placement: Placement) {
        for position in self.layout.positions(placement) {
            self.taken[position / 64] ^= 1 << (position % 64);
        }
    }

    /// The words of `taken` that placed pieces can reach past the first empty position.
    fn frontier(&self) -> Range<usize> {
        self.at / 64..(self.at + self.span) / 64 + 1
    }

    fn is_limited(&self, kind: usize) -> bool {
        self.layout.kinds[kind].is_limited()
    }

    /// How many kinds are limited. They come first.
    fn limited_kinds(&self) -> usize {
        self.layout.kinds.partition_point(Kind::is_limited)
    }
}

/// One word of `taken` on the empty board.
fn blocked_word(layout: &Layout<'_>, word: usize) -> u64 {
    set_of((0..64).filter(|bit| !layout.is_free(64 * word + bit)))
}

impl<'a> Search for Sweep<'a> {
    type Choice = Placement;

    fn choices(&self) -> impl Iterator<Item = Placement> + use<'a> {
        self.layout.placements_at(self.at)
    }

    fn allows(&self, placement: Placement) -> bool {
        let kind = self.layout.kind_of(placement);
        let has_a_copy_left = self.supply[kind] > 0 || !self.is_limited(kind);
        has_a_copy_left
            && self.layout.positions(placement).all(|position| !self.is_taken(position))
            && self.layout.permits(placement)
    }

    fn apply(&mut self, placement: Placement) {
        let kind = self.layout.kind_of(placement);
        if self.is_limited(kind) {
            self.supply[kind] -= 1;
        }
        self.toggle(placement);
        self.skip_taken_positions();
    }

    fn undo(&mut self, placement: Placement) {
        let kind = self.layout.kind_of(placement);
        if self.is_limited(kind) {
            self.supply[kind] += 1;
        }
        self.toggle(placement);
        self.at = placement.at;
    }

    fn is_solution(&self) -> bool {
        let is_used_enough =
            |(kind, &left): (&Kind, &u64)| kind.most() - left as usize >= kind.least();
        self.is_full() && self.layout.kinds.iter().zip(&self.supply).all(is_used_enough)
    }
}

impl Keyed for Sweep<'_> {
    /// The frontier, then the limited supplies.
    type Key = Box<[u64]>;

    fn key(&self) -> Box<[u64]> {
        [&self.taken[self.frontier()], &self.supply[..self.limited_kinds()]].concat().into()
    }

    fn level(&self) -> usize {
        self.at
    }

    fn key_bytes(&self) -> usize {
        const POINTER_AND_ALLOCATION: usize = 32;
        POINTER_AND_ALLOCATION + 8 * (self.frontier().len() + self.limited_kinds())
    }
}

impl Restore for Sweep<'_> {
    fn restore(&mut self, level: usize, key: &Box<[u64]>) {
        // The state before may have left pieces in words that the new key does not overwrite.
        if level != self.at {
            for word in self.frontier() {
                self.taken[word] = blocked_word(&self.layout, word);
            }
        }
        self.at = level;
        let words = self.frontier();
        let (frontier, supply) = key.split_at(words.len());
        self.taken[words].copy_from_slice(frontier);
        self.supply[..supply.len()].copy_from_slice(supply);
    }

    fn last_level(&self) -> Option<usize> {
        Some(self.layout.cells.len())
    }
}
