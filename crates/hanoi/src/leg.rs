//! The recursion as data: a call that can be measured, passed over or opened.

use crate::fast::frame_stewart;
use crate::rule::{Move, Rule};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Leg {
    Move(Move),
    Tower(Tower),
}

/// The call that moves `disks` consecutive disks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Tower {
    /// How many smaller disks there are, all parked on pegs that this call leaves alone.
    pub(crate) smaller: usize,
    pub(crate) disks: usize,
    pub(crate) from: u8,
    pub(crate) to: u8,
    /// One bit for each peg that the call may use.
    pub(crate) usable: u16,
}

impl Tower {
    pub(crate) fn new(disks: usize, from: u8, to: u8, pegs: u8) -> Self {
        Self { smaller: 0, disks, from, to, usable: (2 << pegs) - 2 }
    }

    pub(crate) fn pegs(self) -> usize {
        self.usable.count_ones() as usize
    }

    /// Pushes the parts of this call on a stack, so that its first part ends up on top.
    pub(crate) fn open(self, rule: Rule, stack: &mut Vec<Leg>) {
        let Self { smaller, disks, from, to, usable } = self;
        let spare = (usable & !(1 << from | 1 << to)).trailing_zeros() as u8;
        let top = |disks, from, to| Leg::Tower(Self { disks, from, to, ..self });
        let largest = |from, to| Leg::Move(Move { disk: smaller + disks, from, to });
        let mut push = |legs: &[Leg]| stack.extend(legs.iter().rev().filter(|leg| !leg.is_empty()));
        if self.pegs() > 3 {
            let aside = frame_stewart::disks_to_set_aside(disks, self.pegs());
            let rest = Self {
                smaller: smaller + aside,
                disks: disks - aside,
                usable: usable & !(1 << spare),
                ..self
            };
            push(&[top(aside, from, spare), Leg::Tower(rest), top(aside, spare, to)]);
        } else if rule.allows(from, to) {
            push(&[top(disks - 1, from, spare), largest(from, to), top(disks - 1, spare, to)]);
        } else {
            // The largest disk must stop on the spare peg, and the others keep out of its way.
            let (there, back) = (top(disks - 1, from, to), top(disks - 1, to, from));
            push(&[there, largest(from, spare), back, largest(spare, to), there]);
        }
    }
}

impl Leg {
    pub(crate) fn is_empty(self) -> bool {
        matches!(self, Self::Tower(Tower { disks: 0, .. }))
    }

    /// Makes all of this leg's moves at once.
    pub(crate) fn apply(self, pegs: &mut [u8]) {
        match self {
            Self::Move(step) => pegs[step.disk - 1] = step.to,
            Self::Tower(tower) => pegs[tower.smaller..][..tower.disks].fill(tower.to),
        }
    }
}
