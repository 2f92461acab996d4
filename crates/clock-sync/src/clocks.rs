//! One state of the clocks, and its solution.

use backtracking_core::{LimitError, Limits, Trace, Unproved};

use crate::fast::{certificate, fewest};
use crate::search::Pressing;
use crate::{Outcome, Presses, Wiring};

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
            None => Outcome::Impossible(certificate::find(self.wiring, &self.positions, limits)?),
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
}
