//! The command line: the problems' requests, the judge, and completions.

mod judge;
mod watch;

use std::io::Write;

use clap::{CommandFactory, Parser, Subcommand};
use requests::{Request, examples};

use crate::arguments::Common;
use crate::context::Context;
use crate::error::Result;

/// Seven classic search problems, solved exactly, and an offline judge for your own solutions
#[derive(Parser)]
#[command(name = "backtrack", bin_name = "backtrack", version, after_help = examples(&[
    "hanoi solve 3",
    "board-cover count --size 12x12",
    "picnic explain --example",
    "judge test algospot-picnic -- python3 picnic.py",
]))]
pub(crate) struct CommandLine {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Request(Request),
    /// Find the smallest input that breaks your solution to a judge problem
    #[command(subcommand, after_help = examples(&["judge list", "judge test algospot-clocksync -- java Main.java"]))]
    Judge(judge::Verb),
    /// Show the recursive calls of your own program, and what they left changed or did twice
    #[command(after_help = examples(&["watch fib.py --input input.txt", "watch fib.py --function fib --html calls.html"]))]
    Watch(watch::Watch),
    /// Print completions for a shell
    #[command(after_help = examples(&["completions bash"]))]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        match self {
            Self::Request(request) => context.ask(&request),
            Self::Judge(verb) => verb.run(context),
            Self::Watch(watch) => watch.run(context),
            Self::Completions { shell } => {
                // The library panics on a write that fails, so it gets one that cannot.
                let (mut command, mut script) = (CommandLine::command(), Vec::new());
                clap_complete::generate(shell, &mut command, "backtrack", &mut script);
                Ok(context.output().write_all(&script)?)
            }
        }
    }
}
