//! The fewest presses that turn wired clocks to 12, or a proof that none do. Lights Out is the same
//! problem with two positions.
//!
//! The order of presses does not matter, and four presses of one switch do nothing, so the
//! [`textbook`] search tries 0 to 3 presses of each of the 10 switches: 4¹⁰ = 1,048,576 ways.
//!
//! The insight is that each clock is one linear equation modulo 4. Elimination finds one solution,
//! and the *kernel*: the ways of pressing that change nothing. Every other solution is the first
//! plus one of those, so only the kernel is searched. For the standard wiring it holds just "press
//! nothing", and one candidate is left. Where there is no solution, elimination yields a
//! [`Certificate`] that anyone can check.
//!
//! ```
//! use clock_sync::{ClockSync, Limits, Outcome};
//!
//! let clocks: ClockSync = "12 9 3 12 6 6 9 3 12 9 12 9 12 12 6 6".parse()?;
//! let Outcome::Solved(presses) = clocks.solve(&Limits::default())? else { panic!() };
//! assert_eq!(presses.total(), 9);
//! assert_eq!(presses.per_switch(), [1, 1, 0, 1, 0, 2, 3, 1, 0, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock_sync;
mod deprecated;
mod dial;
mod error;
mod event;
mod fast;
mod input;
mod lights;
mod outcome;
mod reason;
mod search;
mod wiring;

/// The plain recursion, to read first. It has no limits, and the tests use it as their oracle.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

pub use self::clock_sync::ClockSync;
pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Random, Shard, Step, StepKind, Trace, Unproved,
};
#[allow(deprecated)]
pub use deprecated::Clocks;
pub use dial::{Dial, EXAMPLE, MAX_POSITIONS};
pub use error::ErrorKind;
pub use event::Event;
pub use lights::{Lights, MAX_CELLS, MAX_KERNEL_BITS};
pub use outcome::{Certificate, Outcome, Presses};
pub use puzzle_input::{ErrorKind as InputErrorKind, Grid, InputError, Place};
pub use reason::Reason;
pub use wiring::{MAX_CLOCKS, Wiring};
