//! The textbook's search as a [`Search`], for any pieces on a board of any size.

use std::ops::Range;

use backtracking_core::{Keyed, Restore, Search};

use crate::fast::layout::{Layout, Placement};

/// Covers the first empty position. Its level is that position.
#[derive(Clone)]
pub(crate) struct Covering<'a> {
    layout: &'a Layout<'a>,
    span: usize,
    /// One bit for each position that is covered or blocked. It runs a span past the end.
    taken: Vec<u64>,
    at: usize,
    /// The copies of each kind that must still be used. It stays 0 for an unlimited kind.
    supply: Vec<u64>,
}

impl<'a> Covering<'a> {
    pub(crate) fn new(layout: &'a Layout<'a>) -> Self {
        let span = layout.span();
        let taken = (0..(layout.cells.len() + span) / 64 + 2)
            .map(|word| blocked_word(layout, word))
            .collect();
        let supply = layout.kinds.iter().map(|kind| kind.supply.unwrap_or(0) as u64).collect();
        let mut root = Self { layout, span, taken, at: 0, supply };
        root.find_empty();
        root
    }

    fn is_taken(&self, position: usize) -> bool {
        self.taken[position / 64] >> (position % 64) & 1 == 1
    }

    fn is_full(&self) -> bool {
        self.at == self.layout.cells.len()
    }

    fn find_empty(&mut self) {
        while !self.is_full() && self.is_taken(self.at) {
            self.at += 1;
        }
    }

    fn toggle(&mut self, placement: Placement) {
        for position in self.layout.positions(placement) {
            self.taken[position / 64] ^= 1 << (position % 64);
        }
    }

    /// The words of `taken` that placed pieces can reach past the first empty position.
    fn frontier(&self) -> Range<usize> {
        self.at / 64..(self.at + self.span) / 64 + 1
    }

    fn is_fixed(&self, kind: usize) -> bool {
        self.layout.kinds[kind].supply.is_some()
    }

    fn fixed_kinds(&self) -> usize {
        self.layout.kinds.partition_point(|kind| kind.supply.is_some())
    }
}

fn blocked_word(layout: &Layout<'_>, word: usize) -> u64 {
    (0..64).fold(0, |bits, bit| bits | u64::from(!layout.is_free(64 * word + bit)) << bit)
}

impl<'a> Search for Covering<'a> {
    type Choice = Placement;

    fn choices(&self) -> impl Iterator<Item = Placement> + use<'a> {
        let at = self.at;
        (0..self.layout.orientations.len()).map(move |orientation| Placement { at, orientation })
    }

    fn allows(&self, placement: Placement) -> bool {
        let kind = self.layout.kind_of(placement);
        (self.supply[kind] > 0 || !self.is_fixed(kind))
            && self.layout.positions(placement).all(|position| !self.is_taken(position))
    }

    fn apply(&mut self, placement: Placement) {
        let kind = self.layout.kind_of(placement);
        self.supply[kind] -= u64::from(self.is_fixed(kind));
        self.toggle(placement);
        self.find_empty();
    }

    fn undo(&mut self, placement: Placement) {
        let kind = self.layout.kind_of(placement);
        self.supply[kind] += u64::from(self.is_fixed(kind));
        self.toggle(placement);
        self.at = placement.at;
    }

    fn is_solution(&self) -> bool {
        self.is_full() && self.supply.iter().all(|&left| left == 0)
    }
}

impl Keyed for Covering<'_> {
    /// The frontier, then the fixed supplies.
    type Key = Box<[u64]>;

    fn key(&self) -> Box<[u64]> {
        [&self.taken[self.frontier()], &self.supply[..self.fixed_kinds()]].concat().into()
    }

    fn level(&self) -> usize {
        self.at
    }

    fn key_bytes(&self) -> usize {
        const POINTER_AND_ALLOCATION: usize = 32;
        POINTER_AND_ALLOCATION + 8 * (self.frontier().len() + self.fixed_kinds())
    }
}

impl Restore for Covering<'_> {
    fn restore(&mut self, level: usize, key: &Box<[u64]>) {
        // The state before may have left pieces in words that the new key does not overwrite.
        if level != self.at {
            self.frontier().for_each(|word| self.taken[word] = blocked_word(self.layout, word));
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
