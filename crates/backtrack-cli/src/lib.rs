//! The `backtrack` command: arguments, files and the terminal. It turns a command line into a
//! [`requests::Request`], and prints what comes of it.
//!
//! # Reading order
//!
//! 1. `commands/mod.rs` and `commands/hanoi.rs`: from a command line to a request. The other
//!    problems in `commands/` are alike.
//! 2. `arguments.rs` and `options.rs`: the options that they share.
//! 3. `context.rs`: asks the request, and prints its answers. `error.rs`: the exit statuses.
//! 4. `input.rs`, `output.rs`, `appending.rs` and `files.rs`: reading and writing.
//! 5. `colour.rs`, `progress.rs` and `visible.rs`: what only a terminal needs.
//! 6. `advice/`: names the option that would help.

mod advice;
mod appending;
mod arguments;
mod colour;
mod commands;
mod context;
mod error;
mod files;
mod input;
mod options;
mod output;
mod progress;
mod visible;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::CommandLine;
use crate::context::Context;
use crate::visible::visible;

/// Runs a command line, whose first word is the program's name, as the whole work of a process.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command_line = parse(commands::shield_negative_ranges(arguments));
    let outcome = Context::new(&command_line.common).and_then(|mut context| {
        let outcome = command_line.command.run(&mut context);
        context.finish(outcome)
    });
    outcome.map_or_else(|error| error.report(), |()| ExitCode::SUCCESS)
}

fn parse(arguments: Vec<OsString>) -> CommandLine {
    CommandLine::try_parse_from(&arguments).unwrap_or_else(|error| {
        // The parser quotes a wrong argument as it is, so have it word the error from safe copies.
        let safe = |argument: &OsString| {
            visible(&argument.to_string_lossy().replace(commands::SHIELD, "")).into_owned()
        };
        let is_unsafe = |argument: &OsString| safe(argument).contains("\\u00");
        if arguments.iter().any(is_unsafe)
            && let Err(safe_error) = CommandLine::try_parse_from(arguments.iter().map(safe))
        {
            safe_error.exit();
        }
        error.exit()
    })
}
