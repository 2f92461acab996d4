//! One state of the clocks, and its verbs.

use backtracking_core::{LimitError, Limits, Trace, Unproved};
use puzzle_input::InputError;

use crate::dial::Dial;
use crate::error::ErrorKind;
use crate::fast::{certificate, fewest};
use crate::outcome::{Outcome, Presses};
use crate::search::Pressing;
use crate::wiring::Wiring;

/// Clocks at some positions, and the switches that turn them.
///
/// Its items are all the ways to press that set the clocks, with less than a full turn on each
/// switch.
#[derive(Debug, Clone)]
pub struct ClockSync {
    wiring: Wiring,
    positions: Vec<u32>,
}

impl ClockSync {
    /// The clocks of `wiring` at some positions. For many states, give each a clone of one wiring.
    ///
    /// # Errors
    /// Unless there is one position for each clock, and the dial has them all.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{ClockSync, Limits, Wiring};
    ///
    /// let wiring: Wiring = "0 | 1 | 0 1".parse()?;
    /// for (positions, fewest) in [([3, 3], 1), ([2, 3], 2)] {
    ///     let clocks = ClockSync::new(wiring.clone(), positions.to_vec())?;
    ///     assert_eq!(clocks.solve(&Limits::default())?.total(), Some(fewest));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(wiring: Wiring, positions: Vec<u32>) -> Result<Self, InputError> {
        let given = positions.len();
        let wired = wiring.clock_count();
        if given != wired {
            return Err(InputError::of(ErrorKind::WrongClockCount { given, wired }));
        }
        match positions.iter().find(|&&position| position >= wiring.dial().positions()) {
            Some(&position) => Err(InputError::of(ErrorKind::NoSuchPosition { position })),
            None => Ok(Self { wiring, positions }),
        }
    }

    /// The clocks of [`EXAMPLE`](crate::EXAMPLE) on the standard wiring, which take nine presses.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(clock_sync::ClockSync::example().positions()[..4], [0, 3, 1, 0]);
    /// ```
    pub fn example() -> Self {
        let positions = vec![0, 3, 1, 0, 2, 2, 3, 1, 0, 3, 0, 3, 0, 0, 2, 2];
        Self { wiring: Wiring::standard(Dial::HOURS), positions }
    }

    /// The wiring.
    pub fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    /// The position of each clock.
    pub fn positions(&self) -> &[u32] {
        &self.positions
    }

    /// The fewest presses, or a certificate that there are none. Of several best solutions it is the
    /// one that presses the early switches least.
    ///
    /// # Errors
    /// If a limit is reached. The error holds the best solution so far, if one is known.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{ClockSync, Limits};
    ///
    /// assert_eq!(ClockSync::example().solve(&Limits::default())?.total(), Some(9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Result<Outcome, Unproved<Presses>> {
        let howell = self.wiring.by_switch(limits)?;
        let Some(any) = howell.cancel(&self.positions) else {
            let certificate = certificate::find(&self.wiring, &self.positions, limits)?;
            return Ok(Outcome::Impossible(certificate));
        };
        let best = fewest::fewest(&self.wiring, howell, &self.positions, any, limits)?;
        Ok(Outcome::Solved(best))
    }

    /// The first `most_steps` steps of the plain search. Each holds an [`Event`](crate::Event), and a
    /// choice is marked with its switch and its presses.
    ///
    /// # Errors
    /// If a limit is reached. The steps count as memory.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{ClockSync, Limits};
    ///
    /// let trace = ClockSync::example().explain(20, &Limits::default())?;
    /// assert_eq!(trace.steps()[0].text, "leave switch 0 alone");
    /// # Ok::<(), clock_sync::LimitError>(())
    /// ```
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        let mut search = Pressing::new(&self.wiring, self.positions.clone());
        backtracking_core::trace(&mut search, most_steps, limits)
    }
}
