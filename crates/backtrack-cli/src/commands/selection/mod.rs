//! `backtrack permutation` and `backtrack combination`, which differ only in a [`Family`].

mod all_orders;
mod families;
mod readings;

use std::ops::ControlFlow;

use backtracking_core::{BigUint, Shard};
use clap::{Args, Subcommand};
use families::{Family, Filtered, Request, Selection};
pub(crate) use families::{Ordered, Unordered};
use itertools::Itertools;
use pictures::Scene;
use readings::readings;

use super::examples;
use super::items::Items;
use crate::arguments::amount;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::explain::Explaining;
use crate::lines::{Lines, intern};
use crate::listing::{Countdown, Cut, Sampling, Sharding, outcome};

#[derive(Subcommand)]
pub(crate) enum Verb<F: Family> {
    /// Print the number of results
    #[command(after_help = example::<F>("count -k 20 1..60"))]
    Count {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        filter: F,
    },
    /// Print the results in lexicographic order of the items' positions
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

fn example<F: Family>(arguments: &str) -> String {
    examples(&[&format!("{} {arguments}", F::NAME)])
}

#[derive(Args)]
pub(crate) struct Input {
    #[command(flatten)]
    items: Items,
    /// The number of items in a result [default for permutations: all]
    #[arg(short, value_name = "K", value_parser = amount)]
    k: Option<usize>,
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

impl Input {
    fn request<F: Family>(&self, context: &Context) -> Result<Request> {
        let k = self.k.or(self.items.example.then_some(3));
        if k.is_none() && !F::IS_ORDERED {
            return Err(Error::Invalid("say how many items to choose, with -k K".to_owned()));
        }
        let items = self.items.read()?;
        if items.is_empty() {
            context.warn("there are no items");
        }
        Ok(Request {
            k: k.unwrap_or(items.len()),
            items,
            distinct: self.distinct,
            repeat: self.repeat,
        })
    }
}

impl<F: Family> Verb<F> {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        let limits = context.limits.clone();
        match self {
            Self::Count { input, filter } => {
                let request = input.request::<F>(context)?;
                let count = match filter.filtered(&request)? {
                    Some(filtered) => filtered.count(&limits)?,
                    None => request.select::<F, _>(intern(&request.items).1)?.count(&limits)?,
                };
                context.print_number("count", &count)
            }
            Self::List { input, filter, cut, sharding } => {
                let request = input.request::<F>(context)?;
                match filter.filtered(&request)? {
                    Some(filtered) => {
                        list_filtered(&filtered, &input.sep, &cut, sharding.shard, context)
                    }
                    None => list::<F>(&request, &input.sep, &cut, sharding.shard, context),
                }
            }
            Self::Sample { input, sampling } => {
                let request = input.request::<F>(context)?;
                let (texts, items) = intern(&request.items);
                let (selection, mut random) =
                    (request.select::<F, _>(items)?, sampling.random(context));
                let mut lines = Lines::new(&texts, &input.sep, context.json);
                for _ in 0..sampling.amount {
                    limits.check()?;
                    let Some(result) = selection.sample(&mut random, &limits)? else {
                        return context.print_none();
                    };
                    lines.push(&result, 0);
                    lines.flush(context.output())?;
                }
                Ok(())
            }
            Self::Rank { input, of } => {
                let rank = rank::<F>(&input.request::<F>(context)?, &of, &input.sep, context)?;
                context.print_number("rank", &rank)
            }
            Self::Explain { input, filter, explaining } => {
                let request = input.request::<F>(context)?;
                let (trace, mut values) = match filter.filtered(&request)? {
                    Some(filtered) => {
                        (filtered.explain(explaining.most_steps(), &limits)?, filtered.items())
                    }
                    None => (
                        request
                            .select::<F, _>(&request.items)?
                            .explain(explaining.most_steps(), &limits)?,
                        request.items.clone(),
                    ),
                };
                if request.distinct {
                    values = values.into_iter().unique().collect();
                }
                let title = format!("{} {} of {} items", F::ACTION, request.k, request.items.len());
                explaining.show(
                    &title,
                    Scene::Slots(&values.iter().map(String::as_str).collect_vec(), request.k),
                    &trace,
                    None,
                    context,
                )
            }
        }
    }
}

fn list<F: Family>(
    request: &Request,
    separator: &str,
    cut: &Cut,
    shard: Shard,
    context: &mut Context,
) -> Result {
    let ((texts, items), limits) = (intern(&request.items), context.limits.clone());
    let selection = request.select::<F, _>(items)?;
    let (start, mut left) = cut.jump(shard, || selection.count(&limits))?;
    let all_orders =
        F::IS_ORDERED && request.k == request.items.len() && !request.distinct && !request.repeat;
    if all_orders && !context.json && all_orders::suits(&request.items, separator) {
        return all_orders::write(&request.items, separator, &start, left, context);
    }
    let mut lines = Lines::new(&texts, separator, context.json);
    let mut flush = |lines: &mut Lines| -> Result {
        lines.flush(context.output())?;
        Ok(limits.check()?)
    };
    let flow = selection.visit_from(
        &start,
        &limits,
        #[inline(always)]
        |result, unchanged| {
            let Some(fewer) = left.checked_sub(1) else { return ControlFlow::Break(Ok(())) };
            left = fewer;
            if lines.push(result, unchanged)
                && let Err(error) = flush(&mut lines)
            {
                return ControlFlow::Break(Err(error));
            }
            ControlFlow::Continue(())
        },
    )?;
    outcome(flow).and_then(|()| Ok(lines.flush(context.output())?))
}

fn list_filtered(
    filtered: &Filtered<'_>,
    separator: &str,
    cut: &Cut,
    shard: Shard,
    context: &mut Context,
) -> Result {
    let (mut countdown, limits): (Countdown, _) = (cut.walk(), context.limits.clone());
    let flow = filtered.visit(shard, &limits, &mut |result| {
        countdown.offer(|| {
            context.print(result.iter().format(separator), || {
                result.iter().map(ToString::to_string).collect()
            })
        })
    })?;
    outcome(flow)
}

fn rank<F: Family>(
    request: &Request,
    result: &str,
    separator: &str,
    context: &Context,
) -> Result<BigUint> {
    let (texts, items) = intern(&request.items);
    let selection = request.select::<F, _>(items)?;
    // After the exact form, the ways in which people type a list.
    let spaced = result.split_whitespace().join(" ");
    let forms = [(result, separator), (&spaced, " "), (&spaced, ", "), (result, ","), (result, "")];
    for (text, separator) in forms {
        let readings = readings(text, separator, &texts, request.k)?;
        let ranks: Vec<_> = readings
            .iter()
            .map(|reading| selection.rank(reading, &context.limits))
            .try_collect()?;
        if let Some(first) = ranks.into_iter().flatten().min() {
            return Ok(first);
        }
    }
    Err(Error::Invalid(format!("--of {result:?} is not one of the results that `list` prints")))
}
