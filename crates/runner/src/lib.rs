//! Builds and runs users' programs.
#![allow(missing_docs)]

mod error;
mod process;
mod program;

pub use error::{BuildError, RunError};
pub use process::{Budget, Ending, Execution, MEGABYTE, Usage, run};
pub use program::{Language, Program, Source};
