//! The `backtrack` command: arguments, files, the terminal and JSON. The algorithms live in the
//! problems' own crates.

mod arguments;
mod commands;
mod context;
mod error;
mod explain;
mod files;
mod input;
mod lines;
mod listing;
mod progress;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use crate::context::Context;

/// Runs a command line, whose first word is the program's name, as the whole work of a process.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command_line =
        commands::CommandLine::parse_from(commands::shield_negative_ranges(arguments));
    let outcome = Context::new(&command_line.common).and_then(|mut context| {
        let outcome = command_line.command.run(&mut context);
        context.finish(outcome)
    });
    outcome.map_or_else(|error| error.report(), |()| ExitCode::SUCCESS)
}
