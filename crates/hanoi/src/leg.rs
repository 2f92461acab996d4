//! A part of a solution as data: one move, or one call of the recursion that has not run yet.
//!
//! On three pegs, a [`Tower`] is just the arguments of the textbook's `move_tower`. With more pegs,
//! the top of a tower can wait on one peg while the rest crosses without that peg. So a call also
//! says which disks it moves, and which pegs it may use.

use crate::rule::Move;

/// One leg of the journey from the start to the goal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Leg {
    Move(Move),
    Tower(Tower),
}

/// The call that moves `disks` consecutive disks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Tower {
    /// How many smaller disks there are, all parked on pegs that this call leaves alone.
    /// In a puzzle with three pegs there are none.
    pub(crate) smaller: usize,
    pub(crate) disks: usize,
    pub(crate) from: u8,
    pub(crate) to: u8,
    /// Bit `peg` is set for each peg that the call may use.
    usable: u16,
}

impl Tower {
    /// The call that moves the smallest `disks` disks, and may use all `pegs`.
    pub(crate) fn new(disks: usize, from: u8, to: u8, pegs: u8) -> Self {
        // Set the lowest `pegs` bits, and move them up since pegs count from 1: 3 pegs give 1110.
        let usable = ((1 << pegs) - 1) << 1;
        Self { smaller: 0, disks, from, to, usable }
    }

    /// How many pegs the call may use.
    pub(crate) fn pegs(self) -> usize {
        self.usable.count_ones() as usize
    }

    /// The first usable peg that the tower neither leaves nor lands on.
    pub(crate) fn spare(self) -> u8 {
        // Clear the bits of the two ends. The lowest bit that is left is the peg.
        let ends = (1 << self.from) | (1 << self.to);
        (self.usable & !ends).trailing_zeros() as u8
    }

    /// The call that moves the top `disks` of this tower.
    pub(crate) fn top(self, disks: usize, from: u8, to: u8) -> Leg {
        Leg::Tower(Self { disks, from, to, ..self })
    }

    /// A move of this tower's largest disk.
    pub(crate) fn largest(self, from: u8, to: u8) -> Leg {
        Leg::Move(Move { disk: self.smaller + self.disks, from, to })
    }

    /// The call that moves the rest of this tower, while its top `aside` disks block `peg`.
    pub(crate) fn below(self, aside: usize, peg: u8) -> Leg {
        Leg::Tower(Self {
            smaller: self.smaller + aside,
            disks: self.disks - aside,
            usable: self.usable & !(1 << peg),
            ..self
        })
    }
}

impl Leg {
    /// Whether this is a tower of no disks.
    pub(crate) fn is_empty(self) -> bool {
        matches!(self, Self::Tower(Tower { disks: 0, .. }))
    }

    /// Makes all of this leg's moves at once, in a list of each disk's peg.
    pub(crate) fn apply(self, pegs: &mut [u8]) {
        match self {
            Self::Move(step) => pegs[step.disk - 1] = step.to,
            Self::Tower(tower) => pegs[tower.smaller..tower.smaller + tower.disks].fill(tower.to),
        }
    }
}
