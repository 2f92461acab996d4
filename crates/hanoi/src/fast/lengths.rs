//! How many moves a call makes, without running it.
//!
//! On three free pegs, `n` disks take 2ⁿ − 1 moves. Under a restricted rule there are two kinds of
//! call. In a *direct* one the largest disk goes straight to its peg, and in a *detour* it stops on
//! the spare peg. A call with `m` moves of its own makes `m + 1` smaller calls, so its length plus
//! one is the sum of theirs plus one each. The table holds those lengths plus one:
//!
//! | Rule | direct, for 0 to 3 disks | detour | One disk more makes |
//! | --- | --- | --- | --- |
//! | adjacent | 1, 2, 5, 14 | 1, 3, 9, 27 | direct + detour, and 3 · detour |
//! | cyclic | 1, 2, 6, 16 | 1, 3, 8, 22 | 2 · detour, and 2 · detour + direct |
//!
//! A table for all heights would take quadratic memory. But calls are opened from the tallest down,
//! so one column of it is enough. The first costs one big power, and each step down from it costs
//! time linear in the disks: from the cyclic (16, 22) to (22 − 16, 16 / 2) = (6, 8).

use backtracking_core::BigUint;

use crate::fast::frame_stewart;
use crate::leg::Leg;
use crate::rule::Rule;

/// Measures legs under one rule.
pub(crate) struct Lengths {
    rule: Rule,
    /// The column of the table that is kept: a height, and one more than the moves of its two calls.
    disks: usize,
    direct: BigUint,
    detour: BigUint,
}

impl Lengths {
    pub(crate) fn new(rule: Rule) -> Self {
        Self { rule, disks: 0, direct: BigUint::ONE, detour: BigUint::ONE }
    }

    /// The number of moves in `leg`.
    pub(crate) fn of(&mut self, leg: Leg) -> BigUint {
        let Leg::Tower(tower) = leg else { return BigUint::ONE };
        if tower.pegs() > 3 {
            return frame_stewart::length(tower.disks, tower.pegs());
        }
        if self.rule == Rule::Free {
            return (BigUint::ONE << tower.disks) - 1u32;
        }
        let is_direct = self.rule.allows(tower.from, tower.to);
        let (direct, detour) = self.column(tower.disks);
        if is_direct { direct - 1u32 } else { detour - 1u32 }
    }

    /// The table's direct and detour for this height. The rule must be a restricted one.
    pub(crate) fn column(&mut self, disks: usize) -> (&BigUint, &BigUint) {
        if disks + 1 == self.disks {
            self.step_down();
        } else if disks != self.disks {
            self.jump_to(disks);
        }
        (&self.direct, &self.detour)
    }

    fn jump_to(&mut self, disks: usize) {
        self.disks = disks;
        if self.rule == Rule::Adjacent {
            // Each disk triples the detour. Direct is 1 plus all lower detours: (3ⁿ + 1) / 2.
            self.detour = BigUint::from(3u32).pow(disks as u32);
            self.direct = (&self.detour + 1u32) >> 1;
        } else {
            // Write (1 + √3) to the power `disks` as a + b√3. One more factor changes a + b and
            // a + 2b just as one more disk changes direct and detour, and all four start at 1.
            let (a, b) = power_of_one_plus_root_three(disks);
            self.direct = a + &b;
            self.detour = &self.direct + b;
        }
    }

    /// Runs the recurrence backwards.
    fn step_down(&mut self) {
        self.disks -= 1;
        if self.rule == Rule::Adjacent {
            self.detour /= 3u32;
            self.direct = (&self.detour + 1u32) >> 1;
        } else {
            // Direct was twice the lower detour, and detour was that plus the lower direct.
            let lower_detour = &self.direct >> 1;
            self.direct = &self.detour - &self.direct;
            self.detour = lower_detour;
        }
    }
}

/// The `a` and `b` for which (1 + √3) to the power `exponent` is a + b√3, by repeated squaring.
fn power_of_one_plus_root_three(exponent: usize) -> (BigUint, BigUint) {
    let mut a = BigUint::ONE;
    let mut b = BigUint::ZERO;
    // Read the exponent from its top bit. Squaring doubles the exponent so far, and a 1 adds one.
    for bit in (0..usize::BITS).rev() {
        // Square: (a + b√3)² = (a² + 3b²) + 2ab√3.
        let next_a = &a * &a + &b * &b * 3u32;
        b = a * b * 2u32;
        a = next_a;
        if (exponent >> bit) & 1 == 1 {
            // Multiply: (a + b√3)(1 + √3) = (a + 3b) + (a + b)√3.
            let next_a = &a + &b * 3u32;
            b += a;
            a = next_a;
        }
    }
    (a, b)
}
