//! Records the recursive calls of a learner's own program, and says what they show.
//!
//! A small *recorder* runs inside the program, and prints a *record* of each call and return among
//! the program's own output. All the thinking is done here, once for all languages.
//!
//! This crate is the inside of `backtrack watch`, and its items change with that command.
//!
//! # Reading order
//!
//! 1. `record.rs`: the format, and `../recorders/recorder.py`: the shortest way to print it.
//! 2. `calls.rs`: from records to steps and counts. `remarks.rs`: those in words.
//! 3. `tokens.rs`, `functions.rs` and `rewrite.rs`: C, C++ and Java have no tracer, so a copy of the
//!    source gets a line more in each recursive function.
//! 4. `run.rs`: building and running the program, confined.

mod calls;
mod functions;
mod record;
mod remarks;
mod rewrite;
mod run;
mod tokens;

pub use calls::{Calls, Change, Event};
pub use run::{MOST_STEPS, Options, PYTHON_RECORDER, WatchError, Watched, watch};
pub use runner::Ending;
