//! Keeps all the fixed supplies in one word, so that the bitboard's key stays small.
//!
//! Each kind with a fixed supply gets a *field* of just enough bits. For `A x1`, `B x5` and `C x2`:
//!
//! ```text
//!  C   B  A
//! 10 101  1    at the start
//! 10 100  1    a B is placed: subtract its unit, the lowest bit of its field
//! 10 100  0    the A is placed: its field is zero, so its orientations are no longer offered
//! ```
//!
//! An empty field is never subtracted from, so none borrows from its neighbour. Every supply is
//! used up exactly when the word is zero. To take or return a piece costs a few instructions.

use super::bits::set_of;
use super::layout::Layout;
use crate::kind::Supply;

/// Where one kind is counted. For an unlimited kind it is all zeros, and using it changes nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counter {
    pub(crate) field: u64,
    unit: u64,
    /// The most that the field may still hold when the board is full.
    spare: u64,
    /// The set of the kind's orientations.
    pub(crate) orientations: u64,
}

/// How the supplies of one layout are packed.
pub(crate) struct Supplies {
    /// The counter of each kind.
    pub(crate) counters: Vec<Counter>,
    /// The word before any piece is placed.
    pub(crate) full: u64,
    /// The counters that have a field.
    fixed: Vec<Counter>,
    /// The set of the orientations of the unlimited kinds.
    unlimited: u64,
}

/// The pieces that are left at one point of a search.
#[derive(Clone, Copy)]
pub(crate) struct Stock {
    pub(crate) word: u64,
    /// The set of the orientations of the kinds that are not used up. It follows from the word.
    pub(crate) available: u64,
}

impl Supplies {
    /// `None` if the fields need more than one word. The layout has at most 64 orientations.
    pub(crate) fn new(layout: &Layout<'_>) -> Option<Self> {
        let mut supplies = Self { counters: Vec::new(), full: 0, fixed: Vec::new(), unlimited: 0 };
        let mut bits_used = 0;
        for (index, kind) in layout.kinds.iter().enumerate() {
            let orientations = set_of(layout.orientations_of(index));
            let mut counter = Counter::default();
            match kind.supply {
                None => supplies.unlimited |= orientations,
                Some(Supply { most: 0, .. }) => {}
                Some(Supply { least, most }) => {
                    let lowest_bit = bits_used;
                    bits_used += most.ilog2() as usize + 1;
                    if bits_used > 64 {
                        return None;
                    }
                    let field = set_of(lowest_bit..bits_used);
                    let unit = 1 << lowest_bit;
                    counter =
                        Counter { field, unit, spare: unit * (most - least) as u64, orientations };
                    supplies.full += unit * most as u64;
                    supplies.fixed.push(counter);
                }
            }
            supplies.counters.push(counter);
        }
        Some(supplies)
    }

    /// Whether every kind has been used as often as it must be.
    pub(crate) fn are_used_enough(&self, word: u64) -> bool {
        self.fixed.iter().all(|counter| word & counter.field <= counter.spare)
    }

    /// The stock that has this word.
    #[inline]
    pub(crate) fn stock(&self, word: u64) -> Stock {
        let mut available = self.unlimited;
        for counter in &self.fixed {
            if word & counter.field != 0 {
                available |= counter.orientations;
            }
        }
        Stock { word, available }
    }
}

impl Stock {
    #[inline]
    pub(crate) fn take(&mut self, counter: &Counter) {
        self.word -= counter.unit;
        let used_up = if self.word & counter.field == 0 { counter.orientations } else { 0 };
        self.available &= !used_up;
    }

    #[inline]
    pub(crate) fn put_back(&mut self, counter: &Counter) {
        self.word += counter.unit;
        self.available |= counter.orientations;
    }
}
