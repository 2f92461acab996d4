//! `backtrack picnic`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use puzzle_input::table;
use requests::picnic::{People, ReadOptions, Request, Verb as Wanted};

use super::examples;
use crate::context::Context;
use crate::error::Result;
use crate::options::{Cut, Drawing, Explaining, Sampling, Sharding};

#[derive(Subcommand)]
pub(crate) enum Verb {
    /// Print the number of pairings
    #[command(after_help = examples(&["picnic count --example", "picnic count friends.csv --header", "picnic count form.csv --columns Name,Friends"]))]
    Count(Input),
    /// Print the pairings, one a line
    #[command(after_help = examples(&["picnic list --example"]))]
    List {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        cut: Cut,
        #[command(flatten)]
        sharding: Sharding,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Print one pairing or, if there is none, a largest partial one and who is left over
    #[command(after_help = examples(&["picnic solve --example --svg pairs.svg"]))]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Print uniformly random pairings
    #[command(after_help = examples(&["picnic sample --example -n 3 --seed 1"]))]
    Sample {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        sampling: Sampling,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Show the search step by step
    #[command(after_help = examples(&["picnic explain --example --html picnic.html"]))]
    Explain {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        explaining: Explaining,
    },
}

#[derive(Args)]
pub(crate) struct Input {
    /// Rows that each name a person and then their friends, or a matrix of marks [default: standard input]
    file: Option<PathBuf>,
    /// Use six people with ten friendships
    #[arg(long, conflicts_with = "file")]
    example: bool,
    /// Skip the first row, or ROWS of them. Empty rows do not count
    #[arg(long, value_name = "ROWS", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    header: Option<usize>,
    /// Read only these columns: the person's, then their friends'. Give headers, or numbers from 1
    ///
    /// Put commas between them, and double quotes around a header that holds a comma. The row with
    /// these headers is skipped; with numbers alone, add --header to skip it.
    #[arg(long, value_name = "COLUMNS", conflicts_with = "example", value_parser = columns)]
    columns: Option<Columns>,
}

/// A name of its own makes clap take the list as one value.
type Columns = Vec<String>;

fn columns(list: &str) -> std::result::Result<Columns, &'static str> {
    match table::Options::parse_columns(list) {
        Ok(columns) if columns.is_empty() => Err("name at least one column"),
        Ok(columns) => Ok(columns),
        Err(_) => Err("a quote is not closed"),
    }
}

impl Input {
    fn people(&self, context: &Context) -> Result<People> {
        if self.example {
            return Ok(People::Example);
        }
        let text = context.read_puzzle(self.file.as_deref(), "--example")?;
        let mut options = ReadOptions::default();
        options.header_rows = self.header.unwrap_or(0);
        options.columns = self.columns.clone().unwrap_or_default();
        Ok(People::Listed { text, options })
    }
}

impl Verb {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        let (input, verb) = match self {
            Self::Count(input) => (input, Wanted::Count),
            Self::List { input, cut, sharding, drawing } => {
                drawing.prepare(context)?;
                (input, Wanted::List(cut.within(sharding.shard)))
            }
            Self::Solve { input, drawing } => {
                drawing.prepare(context)?;
                (input, Wanted::Solve)
            }
            Self::Sample { input, sampling, drawing } => {
                drawing.prepare(context)?;
                (input, Wanted::Sample(sampling.get(context)))
            }
            Self::Explain { input, explaining } => {
                (input, Wanted::Explain(explaining.prepare(context)?))
            }
        };
        context.ask(&requests::Request::Picnic(Request { people: input.people(context)?, verb }))
    }
}
