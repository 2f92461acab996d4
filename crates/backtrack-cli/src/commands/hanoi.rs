//! `backtrack hanoi`.

use std::io::Write;

use backtracking_core::{BigUint, Shard};
use clap::{Args, Subcommand, ValueEnum};
use hanoi::{Move, Position, Puzzle, Rule, Run, Solution};
use itertools::Itertools;
use pictures::Scene;
use rustc_hash::FxHashMap;
use serde_json::json;

use super::{Drawing, examples};
use crate::arguments::{amount, big_number};
use crate::context::Context;
use crate::error::{Error, Result};
use crate::explain::{Explaining, counted};
use crate::input::Source;
use crate::listing::{Cut, Sharding};

#[derive(Subcommand)]
pub(crate) enum Verb {
    /// Print the number of moves, then the moves
    #[command(after_help = examples(&["hanoi solve 3", "hanoi solve 3 --start 221 --goal 112"]))]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        cut: Cut,
    },
    /// Print the number of moves
    #[command(after_help = examples(&["hanoi count 100", "hanoi count 10 --rule cyclic --goal 2"]))]
    Count(Input),
    /// Print the moves, one `FROM TO` a line
    #[command(after_help = examples(&["hanoi list 4 --pegs 4", "hanoi list 64 --skip 1000000000000 --limit 5"]))]
    List {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        cut: Cut,
        #[command(flatten)]
        sharding: Sharding,
    },
    /// Draw the pegs after some moves
    #[command(after_help = examples(&["hanoi show 5 --after 20"]))]
    Show {
        #[command(flatten)]
        input: Input,
        /// The number of moves made
        #[arg(long, value_name = "K", value_parser = big_number, default_value = "0")]
        after: BigUint,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Show the recursion step by step
    #[command(after_help = examples(&["hanoi explain 3", "hanoi explain 5 --html hanoi.html"]))]
    Explain {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        explaining: Explaining,
    },
}

#[derive(Args)]
pub(crate) struct Input {
    /// The number of disks
    #[arg(value_parser = amount, required_unless_present = "example")]
    disks: Option<usize>,
    /// Use 3 disks
    #[arg(long, conflicts_with = "disks")]
    example: bool,
    /// The number of pegs, 3 to 9
    #[arg(long, value_name = "P", default_value_t = 3, value_parser = clap::value_parser!(u8).range(3..=9))]
    pegs: u8,
    /// Which moves are allowed
    #[arg(long, value_enum, ignore_case = true, default_value_t = RuleName::Free)]
    rule: RuleName,
    /// One peg digit for each disk, smallest first, or one for the whole tower
    #[arg(long, value_name = "POS", default_value = "1")]
    start: String,
    /// The position to reach [default: the last peg]
    #[arg(long, value_name = "POS")]
    goal: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum RuleName {
    Free,
    Adjacent,
    Cyclic,
}

impl Input {
    fn solve(&self, context: &Context) -> Result<(Puzzle, Solution)> {
        let position = |option, text: &str| {
            Source::inline(option, text)
                .parse(|text| Position::parse(text, self.disks.unwrap_or(3)))
        };
        let goal = self.goal.clone().unwrap_or_else(|| self.pegs.to_string());
        let rule = match self.rule {
            RuleName::Free => Rule::Free,
            RuleName::Adjacent => Rule::Adjacent,
            RuleName::Cyclic => Rule::Cyclic,
        };
        let puzzle = Puzzle::new(
            self.pegs,
            rule,
            position("--start", &self.start)?,
            position("--goal", &goal)?,
        )?;
        let solution = puzzle.solve(&context.limits)?;
        if !solution.is_proved_shortest() {
            context.note("this is the Frame–Stewart solution, which is not proved shortest for five or more pegs");
        }
        Ok((puzzle, solution))
    }
}

impl Verb {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        match self {
            Self::Solve { input, cut } => {
                let (_, solution) = input.solve(context)?;
                context.print_number("count", &solution.count())?;
                list(&solution, &cut, Shard::WHOLE, context)
            }
            Self::Count(input) => context.print_number("count", &input.solve(context)?.1.count()),
            Self::List { input, cut, sharding } => {
                list(&input.solve(context)?.1, &cut, sharding.shard, context)
            }
            Self::Show { input, after, drawing } => {
                let (puzzle, solution) = input.solve(context)?;
                let too_few = || {
                    Error::Invalid(format!(
                        "--after is past the end: the solution has {} moves",
                        solution.count()
                    ))
                };
                let (position, pegs) = (
                    solution.position_after(&after, &context.limits)?.ok_or_else(too_few)?,
                    puzzle.pegs(),
                );
                context.save(drawing.svg.as_deref(), || pictures::svg::pegs(&position, pegs))?;
                context.print(pictures::terminal::pegs(&position, pegs, context.pictures).trim_end(), || {
                    json!({"position": position.to_string(), "pegs": (1..=pegs).map(|peg| position.disks_on(peg).collect_vec()).collect_vec()})
                })
            }
            Self::Explain { input, explaining } => {
                let (puzzle, solution) = input.solve(context)?;
                let trace = solution.explain(explaining.most_steps(), &context.limits)?;
                let title = format!("Hanoi: move {}", counted(puzzle.start().pegs().len(), "disk"));
                explaining.show(&title, Scene::Pegs(&puzzle), &trace, None, context)
            }
        }
    }
}

/// The same few runs of moves recur, so each is turned into text once and then only copied.
fn list(solution: &Solution, cut: &Cut, shard: Shard, context: &mut Context) -> Result {
    const MOST_KEPT_BYTES: usize = 8 << 20;
    let (start, mut left) = cut.jump(shard, || Ok(solution.count()))?;
    let json = context.json;
    let line = |step: Move| {
        if json {
            format!("{}\n", json!({"disk": step.disk, "from": step.from, "to": step.to}))
        } else {
            format!("{step}\n")
        }
    };
    let (mut texts, mut kept_bytes) = (FxHashMap::<Run, (u64, String)>::default(), 0);
    for run in solution.runs_from(&start, &context.limits)? {
        context.limits.check()?;
        if kept_bytes > MOST_KEPT_BYTES {
            (texts, kept_bytes) = Default::default();
        }
        let (moves, text) = texts.entry(run).or_insert_with(|| {
            let text: String = run.moves().map(line).collect();
            kept_bytes += text.len() + 64;
            (text.lines().count() as u64, text)
        });
        if *moves >= left {
            let mut lines = text.split_inclusive('\n').take(left as usize);
            return Ok(lines.try_for_each(|line| context.output().write_all(line.as_bytes()))?);
        }
        context.output().write_all(text.as_bytes())?;
        left -= *moves;
    }
    Ok(())
}
