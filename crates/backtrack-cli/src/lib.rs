//! The `backtrack` command: arguments, files and the terminal. It turns a command line into a
//! [`requests::Request`], and prints what comes of it.

mod advice;
mod arguments;
mod colour;
mod commands;
mod context;
mod error;
mod files;
mod input;
mod options;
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
