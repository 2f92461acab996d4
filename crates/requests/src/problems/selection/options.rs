//! The verbs and options of `backtrack permutation` and `backtrack combination`, which differ only in a
//! [`Filter`].

use std::ops::RangeInclusive;

use clap::{Args, Subcommand};
use selections::Selection;

use super::amounts::TypedSums;
use super::source::Source;
use crate::options::{Cut, Sampling, Sharding};
use crate::values::sizes;
use crate::{Explaining, examples};

/// One of the two commands. As arguments, it is that command's filter.
pub trait Filter: Args {
    const NAME: &str;
    type Order: Selection;

    fn twist(&self) -> Option<Twist<'_>>;
}

/// What a filter asks of the results. Those that it keeps have no ranks.
pub enum Twist<'a> {
    Derangements,
    Sum { sums: &'a TypedSums, thousands: bool },
}

#[derive(Args)]
pub struct Ordered {
    /// Keep only results that have, at no place, the value that the input has there
    #[arg(long)]
    derangements: bool,
}

impl Filter for Ordered {
    const NAME: &str = "permutation";
    type Order = permutation::Ordered;

    fn twist(&self) -> Option<Twist<'_>> {
        self.derangements.then_some(Twist::Derangements)
    }
}

#[derive(Args)]
pub struct Unordered {
    /// Keep only results whose items add up to S, such as 99.95, or to a range, such as 100..170
    #[arg(long, value_name = "S", value_parser = TypedSums::new, allow_hyphen_values = true)]
    sum: Option<TypedSums>,
    /// Read an amount such as 1.500 or 1,500 as fifteen hundred
    #[arg(long, requires = "sum")]
    thousands: bool,
}

impl Filter for Unordered {
    const NAME: &str = "combination";
    type Order = combination::Unordered;

    fn twist(&self) -> Option<Twist<'_>> {
        self.sum.as_ref().map(|sums| Twist::Sum { sums, thousands: self.thousands })
    }
}

#[derive(Subcommand)]
pub enum Verb<F: Filter> {
    /// Print the number of results
    #[command(after_help = example::<F>("count -k 20 1..60"))]
    Count {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        filter: F,
    },
    /// Print the results by size, and then in lexicographic order of the items' positions
    #[command(after_help = example::<F>("list -k 2 --distinct --chars banana"))]
    List {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        filter: F,
        #[command(flatten)]
        cut: Cut,
        #[command(flatten)]
        sharding: Sharding,
    },
    /// Print uniformly random results
    #[command(after_help = example::<F>("sample -k 6 1..45 -n 5 --seed 1"))]
    Sample {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        filter: F,
        #[command(flatten)]
        sampling: Sampling,
    },
    /// Print how many results come before a given one
    #[command(after_help = example::<F>("rank -k 3 1..6 --of \"2 4 5\""))]
    Rank {
        #[command(flatten)]
        input: Input,
        /// A result, as `list` prints it
        #[arg(long, value_name = "RESULT", allow_hyphen_values = true)]
        of: String,
    },
    /// Show the search step by step
    #[command(after_help = example::<F>("explain -k 2 a b c"))]
    Explain {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        filter: F,
        #[command(flatten)]
        explaining: Explaining,
    },
}

fn example<F: Filter>(arguments: &str) -> String {
    examples(&[&format!("{} {arguments}", F::NAME)])
}

#[derive(Args)]
pub struct Input {
    #[command(flatten)]
    pub(super) source: Source,
    /// The number of items in a result, or a range such as 1..3 [default: all for a permutation, any for
    /// a combination]
    #[arg(short, value_name = "K", value_parser = sizes)]
    pub(super) k: Option<RangeInclusive<usize>>,
    /// Take equal items as one value, so that each result appears once
    #[arg(long)]
    pub(super) distinct: bool,
    /// Let an item be taken any number of times
    #[arg(long)]
    pub(super) repeat: bool,
    /// What stands between the items of a result [default: a space]
    #[arg(
        long,
        value_name = "TEXT",
        default_value = " ",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    pub(super) sep: String,
}
