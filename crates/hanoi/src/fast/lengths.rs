//! How many moves a call makes.

use backtracking_core::BigUint;

use crate::Rule;
use crate::fast::frame_stewart;
use crate::leg::{Leg, Tower};

/// Measures legs. A table for all heights would take quadratic memory, so under a restricted rule
/// it keeps the lengths for one height, and steps down from there as calls are opened.
pub(crate) struct Lengths {
    rule: Rule,
    disks: usize,
    /// One more than the moves of a tower whose largest disk takes one step, and two steps.
    direct: BigUint,
    detour: BigUint,
}

impl Lengths {
    pub(crate) fn new(rule: Rule) -> Self {
        Self { rule, disks: 0, direct: BigUint::ONE, detour: BigUint::ONE }
    }

    pub(crate) fn of(&mut self, leg: Leg) -> BigUint {
        let Leg::Tower(tower @ Tower { disks, from, to, .. }) = leg else { return BigUint::ONE };
        if tower.pegs() > 3 {
            return frame_stewart::length(disks, tower.pegs());
        }
        if self.rule == Rule::Free {
            return (BigUint::ONE << disks) - 1u32;
        }
        if disks + 1 == self.disks {
            self.step_down();
        } else if disks != self.disks {
            self.jump_to(disks);
        }
        (if self.rule.allows(from, to) { &self.direct } else { &self.detour }) - 1u32
    }

    fn jump_to(&mut self, disks: usize) {
        self.disks = disks;
        if self.rule == Rule::Adjacent {
            self.detour = BigUint::from(3u32).pow(disks as u32);
            self.direct = (&self.detour + 1u32) >> 1;
        } else {
            // The cyclic recurrence below is solved by the powers (1 + √3)ⁿ = a + b√3.
            let (mut a, mut b) = (BigUint::ONE, BigUint::ZERO);
            for bit in (0..usize::BITS).rev() {
                (a, b) = (&a * &a + &b * &b * 3u32, a * b * 2u32);
                if disks >> bit & 1 == 1 {
                    (a, b) = (&a + &b * 3u32, a + b);
                }
            }
            self.direct = a + &b;
            self.detour = &self.direct + b;
        }
    }

    fn step_down(&mut self) {
        self.disks -= 1;
        if self.rule == Rule::Adjacent {
            self.detour /= 3u32;
            self.direct = (&self.detour + 1u32) >> 1;
        } else {
            // One disk more makes direct' = 2·detour and detour' = 2·detour + direct.
            (self.direct, self.detour) = (&self.detour - &self.direct, &self.direct >> 1);
        }
    }
}
