//! An offline judge: it answers, generates and shrinks the inputs of well-known judge problems,
//! and so finds the smallest input on which a program goes wrong. A [`Folder`] holds any other problem.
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
//! On Linux a source is [confined](can_confine) while it is compiled and run. A command is not.
//!
//! # Reading order
//!
//! `problems/` holds our problems, as data and pure functions. The `engine` tests a program and
//! knows no problem. The crate `backtrack-runner` compiles, confines and measures that program.
//!
//! 1. `problems/problem.rs`: what you can do with a problem. `error/`: what can go wrong.
//! 2. `problems/format.rs`: what a problem must define, and `problems/catalogue/binomial.rs`, the
//!    shortest that does.
//! 3. `engine/rules.rs` and `engine/listed.rs`: what the tester asks of a problem, and the order of
//!    the inputs.
//! 4. `engine/tester.rs` and `engine/verdict.rs`: trying a program, and what a failure holds.
//!    `engine/options.rs` goes in, and `engine/report.rs` comes out.
//! 5. `engine/shrinker.rs` and `problems/shrink.rs`: the search for a smaller failure, and simpler
//!    numbers, lists and grids. That is the whole idea; you may stop here.
//! 6. The rest of `problems/`: random sizes, reading an input, comparing outputs, the original judges'
//!    limits, the table in `catalogue/mod.rs`, and the searches that `backtrack judge explain` shows.
//! 7. `folder/`: a problem whose rules are programs in a folder. `assignment.rs` tests on either
//!    kind of problem, and `class/` finds each student's sources.
//! 8. `tests/`: a plain solution to every problem, and solutions with learners' mistakes.

mod assignment;
mod class;
mod engine;
mod error;
mod folder;
mod origin;
mod problems;
mod program;
#[cfg(test)]
mod tests;

pub use assignment::Assignment;
pub use backtracking_core::{Detail, LimitError, Limits};
pub use class::{Class, Student};
pub use engine::options::Options;
pub use engine::report::Report;
pub use engine::verdict::{Failure, FailureKind, Verdict};
pub use error::{ClassError, ErrorKind, FolderError, JudgeError};
pub use folder::Folder;
pub use origin::Origin;
pub use problems::comparing::Difference;
pub use problems::problem::{Problem, Size};
pub use problems::real_limits::RealLimits;
#[doc(hidden)]
pub use problems::searches::{CaseSearch, Filling};
pub use program::Program;
pub use puzzle_input::{ErrorKind as InputErrorKind, InputError, Place};
pub use runner::{BuildError, Finding, Language, Trust, can_confine};
