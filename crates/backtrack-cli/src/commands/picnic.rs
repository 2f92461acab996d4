//! `backtrack picnic`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use itertools::Itertools;
use picnic::{Friends, Pairing};
use pictures::Scene;
use serde_json::{Value, json};

use super::{Drawing, examples};
use crate::context::Context;
use crate::error::Result;
use crate::explain::Explaining;
use crate::input::Source;
use crate::listing::{Countdown, Cut, Sampling, Sharding, outcome};

#[derive(Subcommand)]
pub(crate) enum Verb {
    /// Print the number of pairings
    #[command(after_help = examples(&["picnic count --example", "picnic count friends.csv --header"]))]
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
    /// Lines that each name a person and then their friends [default: standard input]
    file: Option<PathBuf>,
    /// Use six people with ten friendships
    #[arg(long, conflicts_with = "file")]
    example: bool,
    /// Skip the first row, or ROWS of them. Empty rows do not count
    #[arg(long, value_name = "ROWS", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    header: Option<usize>,
}

impl Input {
    fn read(&self, context: &Context) -> Result<Friends> {
        if self.example {
            return Ok(Friends::example());
        }
        let source = Source::read(self.file.as_deref(), "--example")?;
        let (friends, warnings) =
            source.parse(|text| Friends::parse(text, self.header.unwrap_or(0)))?;
        source.warn(&warnings, context);
        if friends.names().len() % 2 == 1 {
            context.note(&format!(
                "there is no pairing, because the number of people is odd: {}",
                friends.names().len()
            ));
        }
        Ok(friends)
    }
}

impl Verb {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        let limits = context.limits.clone();
        match self {
            Self::Count(input) => {
                context.print_number("count", &input.read(context)?.count(&limits)?)
            }
            Self::List { input, cut, sharding, drawing } => {
                let (friends, mut countdown) = (input.read(context)?, cut.walk());
                outcome(friends.visit(sharding.shard, &limits, |pairing| {
                    countdown.offer(|| print(&friends, &pairing, &drawing, context))
                })?)?;
                context.note_if_undrawn(drawing.svg.as_deref());
                Ok(())
            }
            Self::Solve { input, drawing } => {
                let friends = input.read(context)?;
                let pairing = friends.solve(&limits)?;
                let left_over =
                    pairing.left_over().map(|person| &friends.names()[person]).collect_vec();
                let text = if pairing.is_complete() {
                    pairing.to_string()
                } else {
                    format!("none\n{pairing}\n{}", left_over.iter().join(", "))
                };
                context
                    .save(drawing.svg.as_deref(), || pictures::svg::pairing(&friends, &pairing))?;
                context.print(
                    text,
                    || json!({"pairs": pairs_json(&friends, &pairing), "left_over": left_over}),
                )
            }
            Self::Sample { input, sampling, drawing } => {
                let (friends, mut countdown) =
                    (input.read(context)?, Countdown::of(sampling.amount));
                let mut random = sampling.random(context);
                outcome(friends.samples(&mut random, &limits, |pairing| {
                    countdown.offer(|| print(&friends, &pairing, &drawing, context))
                })?)?;
                context.note_if_undrawn(drawing.svg.as_deref());
                if countdown.saw_none() { context.print_none() } else { Ok(()) }
            }
            Self::Explain { input, explaining } => {
                let friends = input.read(context)?;
                let trace = friends.explain(explaining.most_steps(), &limits)?;
                explaining.show(
                    "Picnic: pair everyone with a friend",
                    Scene::Friends(&friends),
                    &trace,
                    None,
                    context,
                )
            }
        }
    }
}

fn print(
    friends: &Friends,
    pairing: &Pairing<'_>,
    drawing: &Drawing,
    context: &mut Context,
) -> Result {
    context.save(drawing.svg.as_deref(), || pictures::svg::pairing(friends, pairing))?;
    context.print(pairing, || pairs_json(friends, pairing))
}

fn pairs_json(friends: &Friends, pairing: &Pairing<'_>) -> Value {
    pairing
        .pairs()
        .iter()
        .map(|&(one, other)| json!([friends.names()[one], friends.names()[other]]))
        .collect()
}
