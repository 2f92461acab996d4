//! Branch and bound over all solutions: one solution, plus any multiple of each kernel generator.
//!
//! *Branch and bound* skips every branch of a search that cannot beat the best total so far.
//!
//! The search decides one generator at a time. A switch that no later generator changes is
//! *settled*. The presses of the settled switches, and the turns that the clocks need after them,
//! give a total that no solution below can beat.
//!
//! Take one clock with 4 positions that needs 1 turn, and three switches that each turn it. The
//! generators are (1, 3, 0) and (0, 1, 3), so the first one settles the first switch.
//!
//! 1. Settle it at 0 presses. Below that lies (0, 0, 1), so the best total so far is 1.
//! 2. Settle it at 1 press. That costs 1 already, so its four solutions are skipped.
//! 3. At 2 presses the clock needs 3 more turns, and at 3 it needs 2. Both bounds are 5: skip them.
//!
//! At worst it meets every solution. It also skips a branch that leaves the clocks as an earlier one
//! did, at no lower cost.

use backtracking_core::{Bounded, Keyed, Limits, Search, Unproved, minimize_keyed};

use crate::fast::howell::{Generator, Howell};
use crate::outcome::Presses;
use crate::wiring::Wiring;

/// The solution with the fewest presses, given `any` solution for the clocks at `positions`.
pub(crate) fn fewest(
    wiring: &Wiring,
    howell: &Howell,
    positions: &[u32],
    any: Vec<u32>,
    limits: &Limits,
) -> Result<Presses, Unproved<Presses>> {
    // With no generator there is no other solution.
    if howell.kernel().next().is_none() {
        return Ok(Presses::new(any));
    }
    let mut search = Solutions::new(wiring, howell, positions, any.clone());
    let outcome = minimize_keyed(&mut search, limits);
    // The core returns the choices that lead to the best solution. Making them again gives it.
    let mut presses_along = |path: Vec<u32>| {
        for times in path {
            search.apply(times);
        }
        Presses::new(search.presses.clone())
    };
    match outcome {
        Ok(best) => Ok(presses_along(best.expect("every leaf is a solution").path)),
        Err(stopped) => {
            let best = stopped.best.map_or(Presses::new(any), |best| presses_along(best.path));
            Err(Unproved::new(stopped.limit, Some(best)))
        }
    }
}

/// A walk through the solutions. `presses` is one of them at every step.
struct Solutions<'a> {
    switches: &'a [Vec<usize>],
    modulus: u32,
    generators: Vec<Generator<'a>>,
    /// For each depth, the switches that settle there: it is the first from which no generator
    /// changes them.
    settled_at: Vec<Vec<usize>>,
    /// The most clocks that one switch turns.
    widest_switch: u64,
    /// How many generators are decided.
    depth: usize,
    presses: Vec<u32>,
    /// The presses of the settled switches, and the turns that each clock needs after those.
    cost: u64,
    needed: Vec<u32>,
}

impl<'a> Solutions<'a> {
    fn new(wiring: &'a Wiring, howell: &'a Howell, positions: &[u32], presses: Vec<u32>) -> Self {
        let switches = wiring.switches();
        let modulus = wiring.dial().positions();
        let generators: Vec<_> = howell.kernel().collect();
        let mut settled_at = vec![Vec::new(); generators.len() + 1];
        // A switch settles right after the last generator that changes it, or at once if none does.
        for switch in 0..switches.len() {
            let last_change =
                generators.iter().rposition(|generator| generator.entries[switch] != 0);
            settled_at[last_change.map_or(0, |depth| depth + 1)].push(switch);
        }
        let widest_switch = switches.iter().map(Vec::len).max().unwrap_or(0).max(1) as u64;
        let needed = positions.iter().map(|position| (modulus - position) % modulus).collect();
        let mut root = Self {
            switches,
            modulus,
            generators,
            settled_at,
            widest_switch,
            depth: 0,
            presses,
            cost: 0,
            needed,
        };
        root.settle();
        root
    }

    /// Makes the presses of the switches that settle at this depth.
    fn settle(&mut self) {
        for &switch in &self.settled_at[self.depth] {
            let presses = self.presses[switch];
            self.cost += u64::from(presses);
            for &clock in &self.switches[switch] {
                self.needed[clock] = (self.needed[clock] + self.modulus - presses) % self.modulus;
            }
        }
    }

    /// Takes those presses back.
    fn unsettle(&mut self) {
        for &switch in &self.settled_at[self.depth] {
            let presses = self.presses[switch];
            self.cost -= u64::from(presses);
            for &clock in &self.switches[switch] {
                self.needed[clock] = (self.needed[clock] + presses) % self.modulus;
            }
        }
    }
}

impl<'a> Search for Solutions<'a> {
    /// How often to add the next generator.
    type Choice = u32;

    /// The choices that set the generator's digit to 0, 1, 2 and so on. So its first switch is
    /// tried with the fewest presses first, as in the plain search.
    fn choices(&self) -> impl Iterator<Item = u32> + use<'a> {
        let (order, current) = match self.generators.get(self.depth) {
            Some(generator) => (generator.order(), generator.digit(&self.presses)),
            None => (0, 0),
        };
        (0..order).map(move |digit| (digit + order - current) % order)
    }

    fn apply(&mut self, times: u32) {
        self.generators[self.depth].add_to(&mut self.presses, times);
        self.depth += 1;
        self.settle();
    }

    fn undo(&mut self, times: u32) {
        self.unsettle();
        self.depth -= 1;
        self.generators[self.depth].add_to(&mut self.presses, self.modulus - times);
    }

    fn is_solution(&self) -> bool {
        self.depth == self.generators.len()
    }
}

impl Bounded for Solutions<'_> {
    fn cost(&self) -> u64 {
        self.cost
    }

    /// A press turns a clock at most once, so the clock that needs most turns needs that many
    /// presses. A press also makes at most `widest_switch` of all the turns that are needed.
    /// Both give a least number of presses still to come, and the larger one is used.
    fn lower_bound(&self) -> u64 {
        let needed = self.needed.iter().map(|&turns| u64::from(turns));
        let most = needed.clone().max().unwrap_or(0);
        let all: u64 = needed.sum();
        self.cost + most.max(all.div_ceil(self.widest_switch))
    }
}

/// The switches that are not settled must make up what the clocks need, whatever came before.
/// So branches with the same depth and needs have the same future, and the core skips the dearer.
impl Keyed for Solutions<'_> {
    type Key = Vec<u32>;

    fn key(&self) -> Vec<u32> {
        self.needed.clone()
    }

    fn level(&self) -> usize {
        self.depth
    }

    fn key_bytes(&self) -> usize {
        size_of::<Vec<u32>>() + size_of_val(&*self.needed)
    }
}
