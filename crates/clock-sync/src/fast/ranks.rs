//! Numbers all solutions, so that any of them can be had without the ones before it.
//!
//! Every solution is one solution plus a multiple of each generator of the kernel. A generator
//! leaves the switches before its first one alone. So the generators, taken in order, can set their
//! first switches one by one, like the digits of a number. Counting up in those digits meets the
//! solutions in the order of the plain search.
//!
//! Take one clock with 4 positions that needs 1 turn, and three switches that each turn it. The
//! generators are (1, 3, 0) and (0, 1, 3), so there are 4 · 4 = 16 solutions.
//!
//! 1. To find the one of rank 9, write 9 in the digits (2, 1), since 9 = 2 · 4 + 1.
//! 2. Start from any solution, say (1, 0, 0). Add the first generator until the first switch has 2
//!    presses: (2, 3, 0).
//! 3. Add the second until the second switch has 1 press: (2, 1, 2).
//!
//! That costs one pass over the switches for each generator. Stepping on to the next solution
//! changes fewer than two digits on average.

use backtracking_core::BigUint;

use crate::fast::howell::{Generator, Howell};
use crate::outcome::Presses;

/// All solutions of one state.
pub(crate) struct Ranks<'a> {
    generators: Vec<Generator<'a>>,
    any: Vec<u32>,
}

impl<'a> Ranks<'a> {
    /// The solutions for clocks at `positions`, if there are any.
    pub(crate) fn new(by_switch: &'a Howell, positions: &[u32]) -> Option<Self> {
        let any = by_switch.cancel(positions)?;
        Some(Self { generators: by_switch.kernel().collect(), any })
    }

    /// The solution of this rank, from 0. The rank must be below the size of the kernel.
    pub(crate) fn nth(&self, rank: &BigUint) -> Presses {
        // As with any number, the remainders give the digits from the last one up.
        let mut digits = Vec::new();
        let mut rest = rank.clone();
        for generator in self.generators.iter().rev() {
            let digit = &rest % generator.order();
            digits.push(u32::try_from(digit).expect("a remainder is below its divisor"));
            rest /= generator.order();
        }
        let mut presses = self.any.clone();
        for (generator, &digit) in self.generators.iter().zip(digits.iter().rev()) {
            set_digit(&mut presses, generator, digit);
        }
        Presses::new(presses)
    }

    /// The solutions in order, from the one of this rank to the last.
    pub(crate) fn starting_at(self, rank: &BigUint) -> impl Iterator<Item = Presses> + use<'a> {
        std::iter::successors(Some(self.nth(rank)), move |solution| self.after(solution))
    }

    /// Counts up by one: the last digit that can grow does, and the digits after it start again.
    fn after(&self, solution: &Presses) -> Option<Presses> {
        let mut presses = solution.per_switch().to_vec();
        let can_grow =
            |generator: &Generator<'_>| generator.digit(&presses) + 1 < generator.order();
        let place = self.generators.iter().rposition(can_grow)?;
        self.generators[place].add_to(&mut presses, 1);
        for later in &self.generators[place + 1..] {
            set_digit(&mut presses, later, 0);
        }
        Some(Presses::new(presses))
    }
}

/// Adds `generator` until its digit is `digit`. Earlier digits stay, since it is 0 in their places.
fn set_digit(presses: &mut [u32], generator: &Generator<'_>, digit: u32) {
    let times = (digit + generator.order() - generator.digit(presses)) % generator.order();
    generator.add_to(presses, times);
}
