//! What a step of a trace says.

use std::fmt;

use itertools::Itertools;

use crate::outcome::Presses;

/// One step of the plain search, as data. Its `Display` is the step's text.
///
/// # Examples
/// ```
/// use clock_sync::{ClockSync, Event, Limits};
///
/// let trace = ClockSync::example().explain(1, &Limits::default())?;
/// let event = trace.steps()[0].event.get();
/// assert!(matches!(event, Some(Event::Press { switch: 0, times: 0, .. })));
/// # Ok::<(), clock_sync::LimitError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A switch is decided.
    #[non_exhaustive]
    Press {
        /// The switch, from 0.
        switch: usize,
        /// How often it is pressed, which may be 0.
        times: u32,
    },
    /// Every switch is decided, and one clock is wrong.
    #[non_exhaustive]
    OneClockWrong {
        /// That clock, from 0.
        clock: usize,
        /// The number that it should show.
        goal: u32,
    },
    /// Every switch is decided, and several clocks are wrong.
    #[non_exhaustive]
    ClocksWrong {
        /// How many.
        count: usize,
        /// The number that they should show.
        goal: u32,
    },
    /// Every switch is decided, and every clock is right.
    #[non_exhaustive]
    Solved {
        /// The solution.
        presses: Presses,
    },
    /// A light is pressed. Below the first row, that is to put out the one above it.
    #[non_exhaustive]
    PressLight {
        /// Its row and column, from 0.
        cell: (usize, usize),
    },
    /// A light is not pressed.
    #[non_exhaustive]
    LeaveLight {
        /// Its row and column, from 0.
        cell: (usize, usize),
    },
    /// Every light is decided, and some in the last row are on.
    #[non_exhaustive]
    LightsLeft {
        /// How many.
        count: usize,
    },
    /// Every light is decided, and out.
    #[non_exhaustive]
    LightsOut {
        /// How many were pressed.
        presses: usize,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press { switch, times: 0 } => write!(out, "leave switch {switch} alone"),
            Self::Press { switch, times: 1 } => write!(out, "press switch {switch} once"),
            Self::Press { switch, times } => write!(out, "press switch {switch} {times} times"),
            Self::OneClockWrong { clock, goal } => {
                write!(out, "no switch is left, and clock {clock} is not at {goal}")
            }
            Self::ClocksWrong { count, goal } => {
                write!(out, "no switch is left, and {count} clocks are not at {goal}")
            }
            Self::Solved { presses } => {
                write!(out, "{}, {} in all", presses.per_switch().iter().join(" "), presses.total())
            }
            Self::PressLight { cell: (0, column) } => write!(out, "press 1,{}", column + 1),
            Self::PressLight { cell: (row, column) } => {
                let (above, row, column) = (row, row + 1, column + 1);
                write!(out, "press {row},{column} to put out {above},{column}")
            }
            Self::LeaveLight { cell: (row, column) } => {
                write!(out, "leave {},{} alone", row + 1, column + 1)
            }
            Self::LightsLeft { count } => {
                write!(out, "no cell is left, and the last row still has {count} on")
            }
            Self::LightsOut { presses } => {
                write!(out, "every light is out, with {presses} pressed")
            }
        }
    }
}
