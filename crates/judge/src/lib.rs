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
//! A program under test runs with its user's rights. This is no sandbox.
//!
//! # Reading order
//!
//! The `engine` tests a program and knows no problem. The `catalogue` holds the problems and runs no
//! program. They meet in one trait, `Format`.
//!
//! 1. `problem.rs`: what you can do with a problem. `error.rs`: what can go wrong.
//! 2. `engine/format.rs`: what a problem must define.
//! 3. `catalogue/binomial.rs`: the shortest problem that defines it.
//! 4. `engine/rules.rs` and `engine/listed.rs`: what the tester asks of a problem, and the order of
//!    the inputs.
//! 5. `engine/tester.rs` and `engine/verdict.rs`: trying a program, and what a failure holds.
//!    `engine/options.rs` goes in, and `engine/report.rs` comes out.
//! 6. `engine/shrinker.rs` and `engine/shrink.rs`: the search for a smaller failure, and simpler
//!    numbers, lists and grids. That is the whole idea; you may stop here.
//! 7. `engine/dice.rs`, `engine/tokens.rs` and `engine/cases.rs`: random sizes, reading an input,
//!    and many cases in one input.
//! 8. `process/`: running and measuring a program that may hang, flood its output or leave children.
//! 9. `program/`: compiling a source.
//! 10. `folder/`: a problem whose rules are programs in a folder. `assignment.rs` tests on either
//!     kind of problem, and `real_limits.rs` has the time and memory that the real judges allow.
//! 11. `catalogue/mod.rs`: the table of problems, which names the file of each. Beside those files,
//!     `text.rs`, `letters.rs` and `dots.rs` hold what several problems share, and `names.rs`
//!     finds a problem by name.
//! 12. `searches.rs` and `searches/`: the searches that `backtrack judge explain` shows.
//! 13. `tests/`: a plain solution to every problem, and solutions with learners' mistakes.

mod assignment;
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
pub use engine::options::Options;
pub use engine::report::Report;
pub use engine::verdict::{Failure, FailureKind, Verdict};
pub use error::{ErrorKind, FolderError, JudgeError};
pub use folder::Folder;
pub use origin::Origin;
pub use problems::comparing::Difference;
pub use problems::problem::{Problem, Size};
pub use problems::real_limits::RealLimits;
#[doc(hidden)]
pub use problems::searches::{CaseSearch, Filling};
pub use program::Program;
pub use puzzle_input::{ErrorKind as InputErrorKind, InputError, Place};
pub use runner::{BuildError, Language};
