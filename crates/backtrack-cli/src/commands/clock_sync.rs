//! `backtrack clock-sync`.

use std::path::PathBuf;

use backtracking_core::Unproved;
use clap::{Args, Subcommand};
use clock_sync::{Dial, Lights, Outcome, Presses, Wiring};
use itertools::Itertools;
use pictures::Scene;
use serde_json::json;

use super::{Drawing, examples};
use crate::arguments::{amount, size};
use crate::context::Context;
use crate::error::{Error, Result};
use crate::explain::Explaining;
use crate::input::Source;

#[derive(Subcommand)]
pub(crate) enum Verb {
    /// Print the fewest presses, then the presses of each switch; or -1
    #[command(after_help = examples(&["clock-sync solve --example", "clock-sync solve --clocks \"3 3 2\" --wiring wiring.txt --modulus 4"]))]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Show the plain search step by step, and what the algebra saves
    #[command(after_help = examples(&["clock-sync explain --example --limit 30"]))]
    Explain {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        explaining: Explaining,
    },
    /// Lights Out: print the fewest presses, then which cells to press; or -1
    #[command(after_help = examples(&["clock-sync lights --size 19x19 --svg lights.svg"]))]
    Lights {
        /// A grid with `O` or `1` for on, and `#`, `.` or `0` for off [default: standard input]
        file: Option<PathBuf>,
        /// A grid with every light on
        #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size, conflicts_with = "file")]
        size: Option<(usize, usize)>,
        /// Use 5 by 5, all on
        #[arg(long, conflicts_with_all = ["file", "size"])]
        example: bool,
        #[command(flatten)]
        drawing: Drawing,
    },
}

#[derive(Args)]
pub(crate) struct Input {
    /// What the clocks show: 3, 6, 9 or 12 each [default: standard input]
    file: Option<PathBuf>,
    /// The same, inline
    #[arg(long, value_name = "HOURS", conflicts_with = "file")]
    clocks: Option<String>,
    /// Use sixteen clocks that take nine presses
    #[arg(long, conflicts_with_all = ["file", "clocks", "modulus"])]
    example: bool,
    /// One switch a line, listing its clocks from 0 [default: the classic ten switches]
    #[arg(long, value_name = "FILE")]
    wiring: Option<PathBuf>,
    /// Let clocks show 0 to M-1, with 0 as the goal
    #[arg(long, value_name = "M", value_parser = amount)]
    modulus: Option<usize>,
}

impl Input {
    fn read(&self, context: &Context) -> Result<(Wiring, Vec<u32>)> {
        let dial = self.modulus.map_or(Ok(Dial::HOURS), Dial::new)?;
        let source = match self.clocks.as_deref().or(self.example.then_some(clock_sync::EXAMPLE)) {
            Some(text) => Source::inline("--clocks", text),
            None => Source::read(self.file.as_deref(), "--clocks \"12 9 ...\" or --example")?,
        };
        let positions = source.parse_below_title(context, |text| dial.parse(text))?;
        let wiring = match &self.wiring {
            Some(path) => Source::read(Some(path), "the default wiring")?
                .parse_below_title(context, |text| Wiring::parse(dial, positions.len(), text))?,
            None => Wiring::standard(dial),
        };
        source.parse(|_| wiring.clocks(positions.clone()).map(drop))?;
        Ok((wiring, positions))
    }
}

impl Verb {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        match self {
            Self::Solve { input, drawing } => {
                let (wiring, positions) = input.read(context)?;
                let clocks = wiring.clocks(positions)?;
                let spaced = |presses: &Presses| presses.per_switch().iter().join(" ");
                let outcome = clocks
                    .solve(&context.limits)
                    .map_err(|unproved| tell_best(unproved, spaced, context))?;
                context.save(drawing.svg.as_deref(), || {
                    pictures::svg::clocks(&clocks, presses(&outcome))
                })?;
                print(&outcome, spaced, context)
            }
            Self::Explain { input, explaining } => {
                let (wiring, positions) = input.read(context)?;
                let clocks = wiring.clocks(positions)?;
                let trace = clocks.explain(explaining.most_steps(), &context.limits)?;
                let remark = format!(
                    "This search tries {}^{} ways of pressing. The algebra solves one equation for each clock instead, \
                     which leaves {} to compare if there is a solution at all.",
                    wiring.dial().positions(),
                    wiring.switches().len(),
                    wiring.kernel_size(&context.limits)?
                );
                let title = format!("Clock sync: turn every clock to {}", wiring.dial().shown(0));
                explaining.show(&title, Scene::Dials(&clocks), &trace, Some(remark), context)
            }
            Self::Lights { file, size, example, drawing } => {
                let lights = match size.or(example.then_some((5, 5))) {
                    Some((rows, columns)) => Lights::new(rows, columns, |_, _| true)?,
                    None => Source::read(file.as_deref(), "--size 5x5 or --example")?
                        .parse_below_title(context, Lights::parse)?,
                };
                let rows = |presses: &Presses| {
                    presses
                        .per_switch()
                        .chunks(lights.grid().columns())
                        .map(|row| row.iter().join(""))
                        .join("\n")
                };
                let outcome = lights
                    .solve(&context.limits)
                    .map_err(|unproved| tell_best(unproved, rows, context))?;
                context.save(drawing.svg.as_deref(), || {
                    pictures::svg::lights(&lights, presses(&outcome))
                })?;
                let coloured = context.pictures;
                let drawn = |presses: &Presses| {
                    if coloured {
                        pictures::terminal::lights(&lights, presses).trim_end().to_owned()
                    } else {
                        rows(presses)
                    }
                };
                print(&outcome, drawn, context)
            }
        }
    }
}

fn presses(outcome: &Outcome) -> Option<&Presses> {
    if let Outcome::Solved(presses) = outcome { Some(presses) } else { None }
}

fn tell_best(
    unproved: Unproved<Presses>,
    draw: impl Fn(&Presses) -> String,
    context: &Context,
) -> Error {
    if let Some(best) = &unproved.best {
        context.note(&format!(
            "it is solvable; the best solution so far, not proved minimal, takes {} presses:\n{}",
            best.total(),
            draw(best)
        ));
    }
    unproved.limit.into()
}

fn print(outcome: &Outcome, draw: impl Fn(&Presses) -> String, context: &mut Context) -> Result {
    match outcome {
        Outcome::Solved(presses) => context.print(
            format_args!("{}\n{}", presses.total(), draw(presses)),
            || json!({"total": presses.total(), "presses": presses.per_switch()}),
        ),
        Outcome::Impossible(certificate) => {
            context.note(&format!("there is no solution: {certificate}"));
            context.print(-1, || json!({"total": null, "certificate": certificate.weights()}))
        }
    }
}
