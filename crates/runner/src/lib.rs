//! Builds and runs users' programs, confined and measured. It knows no problem and no verdict.
//!
//! # Reading order
//!
//! 1. `process/mod.rs`: one run of a program that may hang, flood its output or leave children.
//!    `launch.rs` says what to run, and `budget.rs` what it may use.
//! 2. `confinement/`: what the kernel keeps it from doing.
//! 3. `program/mod.rs`: a command, or a compiled source. `source.rs` says which files that has,
//!    `toolchain.rs` finds its compiler, and `compiler.rs` runs that.
//! 4. `program/diagnosis.rs`: the line at which a failed run went wrong.

mod budget;
mod confinement;
mod error;
mod launch;
mod process;
mod program;

pub use budget::{Budget, Ending, MEGABYTE, MOST_FILE_BYTES, MOST_PROCESSES};
pub use confinement::can_confine;
pub use error::{BuildError, RunError};
pub use launch::Trust;
pub use process::{Execution, Usage};
pub use program::{
    Finding, Language, Program, Source, has_clutters_name, is_clutter, is_source, tells_of_overflow,
};
