//! The verbs and options of `backtrack picnic`.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};

use crate::options::{Cut, Drawing, Sampling, Sharding};
use crate::values::{Columns, amount, columns, within};
use crate::{Explaining, Seed, examples};

#[derive(Subcommand)]
pub enum Verb {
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
    /// Print random rounds of pairs or groups, one a line, in which no two people meet twice
    #[command(after_help = examples(&["picnic rounds club.txt --everyone -n 2 --odd trio --except history.txt", "picnic rounds class.csv --everyone --groups-of 3 --apart Team -n 4 --fewest-repeats"]))]
    Rounds(Rounds),
    /// Print who gives a gift to whom, drawn at random. Everyone gives one and gets one
    #[command(after_help = examples(&["picnic gifts club.txt --everyone", "picnic gifts class.csv --everyone --apart Team --one-loop"]))]
    Gifts {
        #[command(flatten)]
        input: Input,
        /// No two people give to each other
        #[arg(long)]
        no_swaps: bool,
        /// The gifts form one circle
        #[arg(long)]
        one_loop: bool,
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
pub struct Rounds {
    #[command(flatten)]
    pub(super) input: Input,
    #[command(flatten)]
    pub(super) odd: OddOption,
    /// Make as many groups of K as there can be. Those who are left over join them, one to a group
    #[arg(long, value_name = "K", conflicts_with_all = ["odd", "with"], value_parser = |text: &str| within(text, 2, u32::MAX as usize))]
    pub(super) groups_of: Option<usize>,
    /// How many rounds
    #[arg(short, value_name = "R", value_parser = amount, default_value = "1")]
    pub(super) n: usize,
    /// If not all meetings can be new, repeat as few as can be found: spread evenly, the oldest first
    #[arg(long)]
    pub(super) fewest_repeats: bool,
    #[command(flatten)]
    pub(super) seed: Seed,
    /// Print a table for a spreadsheet, with a row for each group
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
}

#[derive(Args)]
pub struct OddOption {
    /// With an odd number of people, make one group of three, or let one person stand alone
    #[arg(long, value_enum, ignore_case = true)]
    pub(super) odd: Option<OddName>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum OddName {
    Trio,
    Bye,
}

#[derive(Args)]
pub struct Input {
    /// Rows that each name a person and then their friends, or a matrix of marks [default: standard input]
    pub(super) file: Option<PathBuf>,
    /// Use six people with ten friendships
    #[arg(long, conflicts_with = "file")]
    pub(super) example: bool,
    /// Skip the first row, or ROWS of them. Empty rows do not count. A row of known headings, such as Name, is skipped anyway
    #[arg(long, value_name = "ROWS", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    pub(super) header: Option<usize>,
    /// Read only these columns: the person's, then their friends'. Give headers, or numbers from 1
    ///
    /// Put commas between them, and double quotes around a header that holds a comma. The row with
    /// these headers is skipped; with numbers alone, add --header to skip it.
    #[arg(long, value_name = "COLUMNS", conflicts_with = "example", value_parser = columns)]
    pub(super) columns: Option<Columns>,
    /// Take the file as a roster, one person a line or in the column that --columns names. All may pair
    #[arg(long, conflicts_with = "example")]
    pub(super) everyone: bool,
    /// A second roster. Each pair has one person from each
    #[arg(long, value_name = "FILE", requires = "everyone")]
    pub(super) with: Option<PathBuf>,
    /// A column of the roster. People with the same text in it are never together. May be repeated, or be a list as for --columns
    #[arg(long, value_name = "COLUMN", requires = "everyone", value_parser = columns)]
    pub(super) apart: Vec<Columns>,
    /// Pairs that may not meet: any rows that name them, or this command's own output. May be repeated
    #[arg(long, value_name = "FILE")]
    pub(super) except: Vec<PathBuf>,
}
