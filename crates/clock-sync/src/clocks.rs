//! One state of the clocks, and its solution.

use backtracking_core::{LimitError, Limits, Trace, Unproved};
use itertools::Itertools;

use crate::fast::fewest;
use crate::outcome::{counted, listed};
use crate::search::Pressing;
use crate::{Certificate, Outcome, Presses, Wiring};

/// Clocks at some positions on a [`Wiring`], which makes them with [`Wiring::clocks`].
#[derive(Debug, Clone)]
pub struct Clocks<'a> {
    wiring: &'a Wiring,
    positions: Vec<u32>,
}

impl<'a> Clocks<'a> {
    pub(crate) fn new(wiring: &'a Wiring, positions: Vec<u32>) -> Self {
        Self { wiring, positions }
    }

    /// The wiring.
    pub fn wiring(&self) -> &'a Wiring {
        self.wiring
    }

    /// The position of each clock.
    pub fn positions(&self) -> &[u32] {
        &self.positions
    }

    /// The fewest presses, or a certificate that there are none. Of several best solutions it is the
    /// one that presses the early switches least.
    pub fn solve(&self, limits: &Limits) -> Result<Outcome, Unproved<Presses>> {
        let howell = self.wiring.by_switch(limits)?;
        Ok(match howell.cancel(&self.positions) {
            Some(any) => {
                Outcome::Solved(fewest::fewest(self.wiring, howell, &self.positions, any, limits)?)
            }
            None => Outcome::Impossible(self.certificate(limits)?),
        })
    }

    /// The first `most_steps` steps of the plain search. A choice is marked with its switch and its presses.
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        backtracking_core::trace(
            &mut Pressing::new(self.wiring, self.positions.clone()),
            most_steps,
            limits,
        )
    }

    /// Of the weightings that no switch changes, the one on the fewest clocks that this state breaks.
    fn certificate(&self, limits: &Limits) -> Result<Certificate, LimitError> {
        let modulus = u64::from(self.wiring.dial().positions());
        let needed = |weights: &[u32]| {
            let terms = weights.iter().zip(&self.positions);
            terms.map(|(&weight, &at)| u64::from(weight) * (modulus - u64::from(at))).sum::<u64>()
                % modulus
        };
        let broken = self
            .wiring
            .by_clock(limits)?
            .kernel()
            .map(|(_, _, weights)| weights)
            .filter(|weights| needed(weights) != 0);
        let weights = broken
            .min_by_key(|weights| weights.iter().filter(|&&weight| weight != 0).count())
            .expect("a state that keeps every weighting is solvable");
        let clocks = weights.iter().positions(|&weight| weight != 0).collect_vec();
        let shown = |clock: usize| self.wiring.dial().shown(self.positions[clock]);
        let reason = match clocks[..] {
            [clock] => format!("no switch turns clock {clock}, which shows {}", shown(clock)),
            [one, other] if weights[one] == 1 && u64::from(weights[other]) == modulus - 1 => {
                format!(
                    "clocks {one} and {other} contradict each other: they always turn together, but show {} and {}",
                    shown(one),
                    shown(other)
                )
            }
            _ => format!(
                "clocks {} contradict each other: with the weights {}, every switch turns them by a multiple of \
                 {modulus} in all, but they need {} more than such a multiple",
                listed(clocks.iter()),
                listed(clocks.iter().map(|&clock| weights[clock])),
                counted(needed(weights), "turn")
            ),
        };
        Ok(Certificate::new(weights.to_vec(), reason))
    }
}
