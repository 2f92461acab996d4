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

mod cases;
mod dice;
mod format;
mod problem;
mod problems;
mod process;
mod shrink;
mod tester;
mod tokens;
mod verdict;
#[cfg(test)]
mod wrong_solutions;

pub use backtracking_core::Limits;
pub use problem::{JudgeError, Problem, Size};
pub use tester::{Options, Report};
pub use verdict::{Difference, Failure, Verdict};
