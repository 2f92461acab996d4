//! `backtrack permutation` and `backtrack combination`, which differ only in a [`Filter`].

use std::ops::RangeInclusive;

use clap::{Args, Subcommand};
use requests::selection::{Family, Request, TypedSums, Verb as Wanted};
use requests::values::sizes;

use super::examples;
use super::items::Items;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::options::{Cut, Explaining, Sampling, Sharding};

/// One of the two commands. As arguments, it is that command's filter.
pub(crate) trait Filter: Args {
    const NAME: &str;
    const UNFILTERED: Family;

    fn family(&self) -> Family;

    fn thousands(&self) -> bool {
        false
    }
}

#[derive(Args)]
pub(crate) struct Ordered {
    /// Keep only results that have, at no place, the value that the input has there
    #[arg(long)]
    derangements: bool,
}

impl Filter for Ordered {
    const NAME: &str = "permutation";
    const UNFILTERED: Family = Family::Permutations;

    fn family(&self) -> Family {
        if self.derangements { Family::Derangements } else { Self::UNFILTERED }
    }
}

#[derive(Args)]
pub(crate) struct Unordered {
    /// Keep only results whose items add up to S, such as 99.95, or to a range, such as 100..170
    #[arg(long, value_name = "S", value_parser = TypedSums::new, allow_hyphen_values = true)]
    sum: Option<TypedSums>,
    /// Read an amount such as 1.500 or 1,500 as fifteen hundred
    #[arg(long, requires = "sum")]
    thousands: bool,
}

impl Filter for Unordered {
    const NAME: &str = "combination";
    const UNFILTERED: Family = Family::Combinations;

    fn family(&self) -> Family {
        self.sum.clone().map_or(Self::UNFILTERED, Family::WithSum)
    }

    fn thousands(&self) -> bool {
        self.thousands
    }
}

#[derive(Subcommand)]
pub(crate) enum Verb<F: Filter> {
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
pub(crate) struct Input {
    #[command(flatten)]
    items: Items,
    /// The number of items in a result, or a range such as 1..3 [default: all for a permutation, any for
    /// a combination]
    #[arg(short, value_name = "K", value_parser = sizes)]
    k: Option<RangeInclusive<usize>>,
    /// Take equal items as one value, so that each result appears once
    #[arg(long)]
    distinct: bool,
    /// Let an item be taken any number of times
    #[arg(long)]
    repeat: bool,
    /// What stands between the items of a result [default: a space]
    #[arg(
        long,
        value_name = "TEXT",
        default_value = " ",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    sep: String,
}

impl<F: Filter> Verb<F> {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        let (input, filter, verb) = match self {
            Self::Count { input, filter } => (input, Some(filter), Wanted::Count),
            Self::List { input, filter, cut, sharding } => {
                (input, Some(filter), Wanted::List(cut.within(sharding.shard)))
            }
            Self::Sample { input, filter, sampling } => {
                (input, Some(filter), Wanted::Sample(sampling.get(context)))
            }
            Self::Rank { input, of } => (input, None, Wanted::Rank(of)),
            Self::Explain { input, filter, explaining } => {
                (input, Some(filter), Wanted::Explain(explaining.prepare(context)?))
            }
        };
        let sizes = input.k.or(input.items.example.then_some(3..=3));
        if sizes.is_none() && input.repeat && F::UNFILTERED == Family::Combinations {
            let message =
                "with --repeat there is no largest result; say how many items to choose, with -k K";
            return Err(Error::Invalid(message.to_owned()));
        }
        context.ask(&requests::Request::Selection(Request {
            items: input.items.read(context)?,
            family: filter.as_ref().map_or(F::UNFILTERED, F::family),
            thousands: filter.is_some_and(|filter| filter.thousands()),
            sizes,
            distinct: input.distinct,
            repeat: input.repeat,
            separator: input.sep,
            verb,
        }))
    }
}
