//! `backtrack board-cover`.

use std::path::PathBuf;
use std::time::Duration;

use backtracking_core::{BigUint, Shard};
use board_cover::{Board, Pieces, Puzzle, Tiling};
use clap::{Args, Subcommand};
use itertools::Itertools;
use pictures::Scene;
use serde_json::json;

use super::{Drawing, examples};
use crate::arguments::size;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::explain::{Explaining, counted};
use crate::input::Source;
use crate::listing::{Countdown, Cut, Sampling, Sharding, outcome};

#[derive(Subcommand)]
pub(crate) enum Verb {
    /// Print the number of tilings
    #[command(after_help = examples(&["board-cover count --size 12x12", "board-cover count --size 6x10 --pieces pentominoes --once --unique"]))]
    Count {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        classes: Classes,
    },
    /// Print the tilings, with a blank line after each
    #[command(after_help = examples(&["board-cover list --size 3x4", "board-cover list --size 12x12 --limit 1"]))]
    List {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        classes: Classes,
        #[command(flatten)]
        cut: Cut,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Print one tiling
    #[command(after_help = examples(&["board-cover solve --size 3x20 --pieces pentominoes --once --svg tiling.svg"]))]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Print uniformly random tilings
    #[command(after_help = examples(&["board-cover sample --size 8x8 --pieces domino --seed 1"]))]
    Sample {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        sampling: Sampling,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Print the most pieces that fit, and how. Supplies are upper limits
    #[command(after_help = examples(&["board-cover pack --size 5x5"]))]
    Pack {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Show the search step by step
    #[command(after_help = examples(&["board-cover explain --size 3x4", "board-cover explain --example --html cover.html"]))]
    Explain {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        explaining: Explaining,
    },
}

#[derive(Args)]
pub(crate) struct Classes {
    /// Take as one the tilings that a symmetry of the board maps onto each other
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    sharding: Sharding,
}

#[derive(Args)]
pub(crate) struct Input {
    /// A board, one row a line: `.` or `0` is to be covered, `#` or `1` is blocked [default: standard input]
    file: Option<PathBuf>,
    /// A board with no blocked cell
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size, conflicts_with = "file")]
    size: Option<(usize, usize)>,
    /// Use 6 by 8 cells inside a blocked border
    #[arg(long, conflicts_with_all = ["file", "size"])]
    example: bool,
    /// l-tromino, domino, trominoes, tetrominoes, pentominoes, or a file of pictures in `#` and `.`
    #[arg(long, value_name = "SET|FILE", default_value = "l-tromino")]
    pieces: PathBuf,
    /// Use each piece exactly once
    #[arg(long)]
    once: bool,
    /// Do not flip pieces over
    #[arg(long)]
    no_flip: bool,
    /// Do not turn pieces
    #[arg(long)]
    no_rotate: bool,
}

struct Setup {
    puzzle: Puzzle,
    /// The same with flipping on, if it was turned off.
    flipping: Option<Puzzle>,
}

impl Input {
    fn pieces(&self) -> Result<Pieces> {
        match self.pieces.to_str().and_then(Pieces::named) {
            Some(pieces) => Ok(pieces),
            None if self.pieces.as_os_str() != "-" && !self.pieces.exists() => {
                Err(Error::Invalid(format!(
                    "--pieces {} is neither a file nor one of l-tromino, domino, trominoes, tetrominoes and pentominoes",
                    self.pieces.display()
                )))
            }
            None => Source::read(Some(&self.pieces), "a built-in set")?.parse(Pieces::parse),
        }
    }

    fn read(&self, unique: bool, context: &Context) -> Result<Setup> {
        let mut pieces = self.pieces()?.turning(!self.no_rotate);
        let board = match self.size {
            _ if self.example => Board::example(),
            Some((rows, columns)) => Board::rectangle(rows, columns)?,
            None => Source::read(self.file.as_deref(), "--size 6x8 or --example")?
                .parse_below_title(context, Board::parse)?,
        };
        let once = pieces.clone().once();
        if self.once {
            pieces = once;
        } else if pieces != once
            && pieces.area() == board.grid().cells().iter().filter(|&&free| free).count()
        {
            context.note("the board's area is that of one of each piece; add --once to use each exactly once");
        }
        let flipping =
            self.no_flip.then(|| Puzzle::new(board.clone(), pieces.clone()).ok()).flatten();
        let puzzle = Puzzle::new(board, pieces.flipping(!self.no_flip))?;
        for names in puzzle.merged_pieces() {
            context.note(&format!(
                "{} have the same shape, so they are copies of one piece",
                names.iter().join(" and ")
            ));
        }
        Ok(Setup { puzzle: if unique { puzzle.up_to_symmetry() } else { puzzle }, flipping })
    }
}

impl Setup {
    /// Says why the whole puzzle has no tiling, where that is simple.
    fn tell_why_none(&self, shard: Shard, context: &Context) {
        if let Some(obstacle) = self.puzzle.obstacle() {
            context.note(&format!("there is no tiling: {obstacle}"));
        }
        let briefly = context.limits.clone().with_timeout(Duration::from_millis(500));
        if shard == Shard::WHOLE
            && self
                .flipping
                .as_ref()
                .is_some_and(|puzzle| matches!(puzzle.solve(&briefly), Ok(Some(_))))
        {
            context
                .note("there is no tiling because flipping is off; without --no-flip there is one");
        }
    }
}

impl Verb {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        let limits = context.limits.clone();
        match self {
            Self::Count { input, classes } => {
                let setup = input.read(classes.unique, context)?;
                let count = setup.puzzle.count(classes.sharding.shard, &limits)?;
                if count == BigUint::ZERO {
                    setup.tell_why_none(classes.sharding.shard, context);
                }
                context.print_number("count", &count)
            }
            Self::List { input, classes, cut, drawing } => {
                let (setup, mut countdown) = (input.read(classes.unique, context)?, cut.walk());
                outcome(setup.puzzle.visit(classes.sharding.shard, &limits, |tiling| {
                    countdown.offer(|| print(&tiling, "\n", &drawing, context))
                })?)?;
                if countdown.saw_none() {
                    setup.tell_why_none(classes.sharding.shard, context);
                }
                context.note_if_undrawn(drawing.svg.as_deref());
                Ok(())
            }
            Self::Solve { input, drawing } => {
                let setup = input.read(false, context)?;
                match setup.puzzle.solve(&limits)? {
                    Some(tiling) => print(&tiling, "", &drawing, context),
                    None => print_none(&setup, &drawing, context),
                }
            }
            Self::Sample { input, sampling, drawing } => {
                let (setup, mut countdown) =
                    (input.read(false, context)?, Countdown::of(sampling.amount));
                let mut random = sampling.random(context);
                outcome(setup.puzzle.samples(&mut random, &limits, |tiling| {
                    countdown.offer(|| print(&tiling, "\n", &drawing, context))
                })?)?;
                if countdown.saw_none() { print_none(&setup, &drawing, context) } else { Ok(()) }
            }
            Self::Pack { input, drawing } => {
                let packing =
                    input.read(false, context)?.puzzle.pack(&limits).map_err(|unproved| {
                        if let Some(best) = unproved.best {
                            context.note(&format!(
                                "the best so far, not proved the most, is {}:\n{}",
                                counted(best.pieces(), "piece"),
                                best.to_string().trim_end()
                            ));
                        }
                        unproved.limit
                    })?;
                if !context.json {
                    context.print(packing.pieces(), || json!(null))?;
                }
                print(&packing, "", &drawing, context)
            }
            Self::Explain { input, explaining } => {
                let puzzle = input.read(false, context)?.puzzle;
                let trace = puzzle.explain(explaining.most_steps(), &limits)?;
                explaining.show(
                    "Board cover: cover every free cell",
                    Scene::Board(puzzle.board()),
                    &trace,
                    None,
                    context,
                )
            }
        }
    }
}

fn print(tiling: &Tiling, after: &str, drawing: &Drawing, context: &mut Context) -> Result {
    context.save(drawing.svg.as_deref(), || pictures::svg::tiling(tiling))?;
    let text =
        if context.pictures { pictures::terminal::tiling(tiling) } else { tiling.to_string() };
    context.print(
        format_args!("{}{after}", text.trim_end()),
        || json!({"pieces": tiling.pieces(), "rows": text.lines().collect_vec()}),
    )
}

fn print_none(setup: &Setup, drawing: &Drawing, context: &mut Context) -> Result {
    setup.tell_why_none(Shard::WHOLE, context);
    context.note_if_undrawn(drawing.svg.as_deref());
    context.print_none()
}
