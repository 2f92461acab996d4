//! The fewest presses that turn wired clocks to 12, or a proof that none do. Lights Out is the same
//! problem with two positions.
//!
//! Each of 16 clocks shows 12, 3, 6 or 9. Each of 10 switches is wired to some of them, and a press
//! turns those forward by three hours.
//!
//! The order of presses does not matter, and four presses of one switch do nothing, so the
//! [`textbook`] search tries 0 to 3 presses of each of the 10 switches: 4¹⁰ = 1,048,576 ways.
//!
//! The insight is that each clock is one linear equation modulo 4. *Elimination* adds multiples of
//! equations to one another until the answer can be read off. It finds one solution, and the
//! *kernel*: the ways of pressing that change nothing. Every other solution is the first plus one of
//! those, so only the kernel is searched. For the standard wiring it holds just "press nothing", and
//! one candidate is left. Where there is no solution, elimination yields a [`Certificate`] that
//! anyone can check.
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
//!
//! # Reading order
//!
//! Words such as *driver* and *verb* are in the [glossary](backtracking_core#glossary).
//!
//! 1. `textbook.rs`: the recursion as it is written on the board.
//! 2. `dial.rs`: what a clock shows. `wiring.rs`: which switch turns which clocks. Its
//!    algebra can wait until step 6.
//! 3. `search.rs`: the textbook's search as a `Search`. `event.rs`: what a step of its trace says.
//! 4. `outcome.rs`: the two kinds of answer.
//! 5. `clock_sync.rs`: one state of the clocks, and its verbs. **A learner may stop here.**
//! 6. `fast/howell.rs`: elimination modulo any number, which gives one solution and the kernel.
//! 7. `fast/ranks.rs`: all solutions, numbered. `fast/fewest.rs`: the best, by branch and bound.
//! 8. `fast/certificate.rs`: a proof that there is none. `reason.rs`: what such a proof says.
//! 9. `lights.rs`: Lights Out. `chasing.rs`: its plain search, which needs none of the algebra.
//! 10. `fast/chase.rs`, with its `fast/row.rs`: one solution for the lights. `fast/walsh.rs`: the best.
//! 11. `input/` and `error.rs`: reading clocks, wirings and lights.

mod chasing;
mod clock_sync;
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

/// The plain recursion, to read first. It has no limits, and the tests compare the rest with it.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

/// The text of [`textbook`], which the player shows beside the search.
#[doc(hidden)]
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");

pub use self::clock_sync::ClockSync;
pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Random, Shard, Step, StepKind, Steps, Trace,
    Unproved, Want,
};
pub use dial::{Dial, EXAMPLE, MAX_POSITIONS};
pub use error::{ErrorKind, WarningKind};
pub use event::Event;
pub use input::ReadOptions;
pub use lights::{Lights, MAX_CELLS, MAX_KERNEL_BITS};
pub use outcome::{Certificate, Outcome, Presses};
pub use puzzle_input::{
    ErrorKind as InputErrorKind, Grid, InputError, Place, Warning, WarningKind as InputWarningKind,
};
pub use reason::Reason;
pub use wiring::{MAX_CLOCKS, Wiring};
