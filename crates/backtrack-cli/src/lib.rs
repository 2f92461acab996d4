//! The `backtrack` command: files and the terminal. It is the [`requests::Host`] of a command line.
//!
//! # Reading order
//!
//! 1. `commands/mod.rs` and `arguments.rs`: the command line. The problems' own options are declared
//!    in [`requests`], and the judge's in `commands/judge/`.
//! 2. `context.rs`: reads what a request asks for, and prints its answers. `error.rs`: the exit statuses.
//! 3. `input.rs`, `output.rs`, `appending.rs` and `files.rs`: reading and writing. `judge_input.rs`
//!    keeps a judge's input from being misread.
//! 4. `progress.rs` and `visible.rs`: what only a terminal needs.

mod appending;
mod arguments;
mod commands;
mod context;
mod error;
mod files;
mod input;
mod judge_input;
mod output;
mod progress;
mod visible;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use requests::selection;

use crate::commands::CommandLine;
use crate::context::Context;
use crate::visible::visible;

/// Has `cargo test` run the Rust examples of the README and the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/your-own-search.md")]
struct Manual;

/// Runs a command line, whose first word is the program's name, as the whole work of a process.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command_line = parse(selection::shield_negative_ranges(arguments));
    let outcome = Context::new(&command_line.common).and_then(|mut context| {
        let outcome = command_line.command.run(&mut context);
        context.finish(outcome)
    });
    outcome.map_or_else(|error| error.report(), |()| ExitCode::SUCCESS)
}

/// Every verb and option with its help, from which `man_pages.rs` makes the man pages.
pub fn command() -> clap::Command {
    CommandLine::command()
}

fn parse(arguments: Vec<OsString>) -> CommandLine {
    CommandLine::try_parse_from(&arguments).unwrap_or_else(|error| {
        // The parser quotes a wrong argument as it is, so have it word the error from safe copies.
        let safe = |argument: &OsString| {
            visible(&argument.to_string_lossy().replace(selection::SHIELD, "")).into_owned()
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
