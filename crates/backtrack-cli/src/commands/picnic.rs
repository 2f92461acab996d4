//! `backtrack picnic`.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use requests::picnic::{Odd, People, ReadOptions, Request, Verb as Wanted};

use super::examples;
use crate::arguments::{Columns, columns};
use crate::context::Context;
use crate::error::Result;
use crate::options::{Cut, Drawing, Explaining, Sampling, Seed, Sharding};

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
    #[command(after_help = examples(&["picnic solve --example --svg pairs.svg", "picnic solve scores.csv --weights"]))]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        odd: OddOption,
        /// Take the last cell of a row, or a matrix's entry, as the pair's weight. Print a largest pairing of the highest total, then that total
        #[arg(long, conflicts_with_all = ["everyone", "example"])]
        weights: bool,
        /// Seek the lowest total
        #[arg(long, requires = "weights")]
        lowest: bool,
        /// Read a weight such as 1.500 or 1,500 as fifteen hundred
        #[arg(long, requires = "weights")]
        thousands: bool,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Print uniformly random pairings
    #[command(after_help = examples(&["picnic sample --example -n 3 --seed 1"]))]
    Sample {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        odd: OddOption,
        #[command(flatten)]
        sampling: Sampling,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Print random pairings, one a line, in which no two people meet twice
    #[command(after_help = examples(&["picnic rounds club.txt --everyone -n 2 --odd trio --except history.txt"]))]
    Rounds {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        odd: OddOption,
        /// How many rounds
        #[arg(short = 'n', value_name = "R", default_value_t = 1)]
        amount: u64,
        #[command(flatten)]
        seed: Seed,
        /// Print a table for a spreadsheet, with a row for each group
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Print who gives a gift to whom, drawn uniformly. Everyone gives one and gets one
    #[command(after_help = examples(&["picnic gifts club.txt --everyone"]))]
    Gifts {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        seed: Seed,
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
pub(crate) struct OddOption {
    /// With an odd number of people, make one group of three, or let one person stand alone
    #[arg(long, value_enum, ignore_case = true)]
    odd: Option<OddName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum OddName {
    Trio,
    Bye,
}

#[derive(Args)]
pub(crate) struct Input {
    /// Rows that each name a person and then their friends, or a matrix of marks [default: standard input]
    file: Option<PathBuf>,
    /// Use six people with ten friendships
    #[arg(long, conflicts_with = "file")]
    example: bool,
    /// Skip the first row, or ROWS of them. Empty rows do not count. A row of known headings, such as Name, is skipped anyway
    #[arg(long, value_name = "ROWS", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    header: Option<usize>,
    /// Read only these columns: the person's, then their friends'. Give headers, or numbers from 1
    ///
    /// Put commas between them, and double quotes around a header that holds a comma. The row with
    /// these headers is skipped; with numbers alone, add --header to skip it.
    #[arg(long, value_name = "COLUMNS", conflicts_with = "example", value_parser = columns)]
    columns: Option<Columns>,
    /// Take the file as a roster, one person a line or in the column that --columns names. All may pair
    #[arg(long, conflicts_with = "example")]
    everyone: bool,
    /// A second roster. Each pair has one person from each
    #[arg(long, value_name = "FILE", requires = "everyone")]
    with: Option<PathBuf>,
    /// Pairs that may not meet: any rows that name them, or this command's own output. May be repeated
    #[arg(long, value_name = "FILE")]
    except: Vec<PathBuf>,
}

impl Input {
    fn people(&self, thousands: bool, context: &Context) -> Result<People> {
        if self.example {
            return Ok(People::Example);
        }
        let text = context.read_puzzle(self.file.as_deref(), "--example")?;
        let mut options = ReadOptions::default();
        options.header_rows = self.header.unwrap_or(0);
        options.columns = self.columns.clone().unwrap_or_default();
        options.thousands = thousands;
        if self.everyone {
            let second = context.read_if_named(self.with.as_deref(), "a file")?;
            return Ok(People::Roster { text, second, options });
        }
        Ok(People::Listed { text, options })
    }
}

impl Verb {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        let odd = match &self {
            Self::Solve { odd, .. } | Self::Sample { odd, .. } | Self::Rounds { odd, .. } => {
                odd.odd
            }
            _ => None,
        };
        let odd = odd.map(|name| match name {
            OddName::Trio => Odd::Trio,
            OddName::Bye => Odd::Bye,
        });
        let thousands = matches!(self, Self::Solve { thousands: true, .. });
        let (input, verb) = match self {
            Self::Count(input) => (input, Wanted::Count),
            Self::List { input, cut, sharding, drawing } => {
                drawing.prepare(context)?;
                (input, Wanted::List(cut.within(sharding.shard)))
            }
            Self::Solve { input, weights, lowest, drawing, .. } => {
                drawing.prepare(context)?;
                match (weights, lowest) {
                    (false, _) => (input, Wanted::Solve),
                    (true, false) => (input, Wanted::Highest),
                    (true, true) => (input, Wanted::Lowest),
                }
            }
            Self::Sample { input, sampling, drawing, .. } => {
                drawing.prepare(context)?;
                (input, Wanted::Sample(sampling.get(context)))
            }
            Self::Rounds { input, amount, seed, csv, .. } => {
                let sampling = requests::Sampling { amount, seed: seed.get(context) };
                (input, Wanted::Rounds { sampling, as_table: csv })
            }
            Self::Gifts { input, seed } => (input, Wanted::Gifts(seed.get(context))),
            Self::Explain { input, explaining } => {
                (input, Wanted::Explain(explaining.prepare(context)?))
            }
        };
        let people = input.people(thousands, context)?;
        let except = input.except.iter().map(|path| context.read_history(path));
        let except = except.collect::<Result<_>>()?;
        context.continue_file(&input.except);
        context.ask(&requests::Request::Picnic(Request { people, except, odd, verb }))
    }
}
