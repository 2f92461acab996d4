//! Released names that have a better one.

#![allow(deprecated)]

use backtracking_core::{LimitError, Limits, Trace, Unproved};
use puzzle_input::InputError;

use crate::clock_sync::ClockSync;
use crate::lights::Lights;
use crate::outcome::{Outcome, Presses};
use crate::wiring::Wiring;

/// A [`ClockSync`] that borrows its wiring. `as_ref` gives the `ClockSync` itself.
#[deprecated(note = "use `ClockSync`, which owns its wiring")]
#[derive(Debug, Clone)]
pub struct Clocks<'a> {
    wiring: &'a Wiring,
    owned: ClockSync,
}

impl Wiring {
    /// The clocks of this wiring at some positions.
    ///
    /// # Errors
    /// As [`ClockSync::new`].
    #[deprecated(note = "use `ClockSync::new(wiring.clone(), positions)`")]
    pub fn clocks(&self, positions: Vec<u32>) -> Result<Clocks<'_>, InputError> {
        Ok(Clocks { wiring: self, owned: ClockSync::new(self.clone(), positions)? })
    }
}

impl<'a> Clocks<'a> {
    /// The wiring.
    pub fn wiring(&self) -> &'a Wiring {
        self.wiring
    }

    /// The position of each clock.
    pub fn positions(&self) -> &[u32] {
        self.owned.positions()
    }

    /// The same as [`ClockSync::solve`].
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn solve(&self, limits: &Limits) -> Result<Outcome, Unproved<Presses>> {
        self.owned.solve(limits)
    }

    /// The same as [`ClockSync::explain`].
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        self.owned.explain(most_steps, limits)
    }
}

impl AsRef<ClockSync> for Clocks<'_> {
    fn as_ref(&self) -> &ClockSync {
        &self.owned
    }
}

impl Lights {
    /// Reads a grid of lights.
    ///
    /// # Errors
    /// As its `FromStr`.
    #[deprecated(note = "use `text.parse::<Lights>()`, or `Lights::read` for options and warnings")]
    pub fn parse(text: &str) -> Result<Self, InputError> {
        text.parse()
    }
}
