//! An offline judge: it answers, generates and shrinks the inputs of 32 well-known judge problems,
//! and so finds the smallest input on which a program goes wrong.
//!
//! ```
//! use judge::{Limits, Problem};
//!
//! let picnic = Problem::find("algospot-picnic").unwrap();
//! let mut output = Vec::new();
//! picnic.answer("1\n2 1\n0 1\n", &Limits::default(), &mut output)?;
//! assert_eq!(output, b"1\n");
//! # Ok::<(), judge::JudgeError>(())
//! ```
//!
//! A program under test runs with its user's rights. This is no sandbox.

mod catalogue;
mod engine;
mod error;
mod problem;
#[cfg(test)]
mod tests;

pub use backtracking_core::{Detail, LimitError, Limits};
pub use engine::tester::{Options, Report};
pub use engine::verdict::{Difference, Failure, FailureKind, Verdict};
pub use error::{ErrorKind, JudgeError};
pub use problem::{Problem, Size};
pub use puzzle_input::{ErrorKind as InputErrorKind, InputError, Place};
