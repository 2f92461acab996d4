//! `backtrack board-cover`.

use std::path::PathBuf;

use board_cover::{Pieces, ReadOptions};
use clap::{Args, Subcommand};
use requests::board_cover::{Copies, PieceSet, Request, Surface, Verb as Wanted};

use super::examples;
use crate::arguments::box_size;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::options::{Cut, Drawing, Explaining, Sampling, Sharding};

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
    #[command(after_help = examples(&["board-cover solve --size 3x20 --pieces pentominoes --once --svg tiling.svg", "board-cover solve --size 3x3x3 --pieces soma --once"]))]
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
    #[command(after_help = examples(&["board-cover explain --size 3x4", "board-cover explain --example --html cover.html", "board-cover explain --size 3x3 --pack"]))]
    Explain {
        #[command(flatten)]
        input: Input,
        /// Show the branch and bound for the most pieces that fit
        #[arg(long)]
        pack: bool,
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
    /// A board, one row a line: `.` or `0` is to be covered, `#` or `1` is blocked, `?` may stay bare, letters are placed pieces, and `---` starts a layer [default: standard input]
    file: Option<PathBuf>,
    /// The signs on the board that are to be covered, as any characters or emoji; all others are blocked
    #[arg(long, value_name = "SIGNS", conflicts_with_all = ["size", "example"])]
    free: Option<String>,
    /// A board with no blocked cell, or with a third number a box of so many layers
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = box_size, conflicts_with = "file")]
    size: Option<[usize; 3]>,
    /// Use 6 by 8 cells inside a blocked border
    #[arg(long, conflicts_with_all = ["file", "size"])]
    example: bool,
    /// l-tromino, domino, trominoes, tetrominoes, pentominoes, hexominoes, soma, some of a set as in pentominoes:LPUY, or a file of pictures in `#` and `.`
    #[arg(long, value_name = "SET|FILE", default_value = "l-tromino")]
    pieces: PathBuf,
    /// Use each piece exactly once
    #[arg(long)]
    once: bool,
    /// Use each piece once or not at all
    #[arg(long, conflicts_with = "once")]
    at_most_once: bool,
    /// Do not flip pieces over
    #[arg(long)]
    no_flip: bool,
    /// Do not turn pieces
    #[arg(long)]
    no_rotate: bool,
}

impl Input {
    fn pieces(&self, context: &Context) -> Result<PieceSet> {
        let text = self.pieces.to_str().unwrap_or_default();
        let is_file = text == "-" || self.pieces.exists();
        let (set, letters) =
            text.split_once(':').map_or((text, None), |(set, letters)| (set, Some(letters)));
        match (Pieces::named(set), letters) {
            (Some(_), _) if self.pieces.is_file() => Err(Error::Invalid(format!(
                "--pieces {text} is both a built-in set and a file; for the file write ./{text}, or for the set rename the file"
            ))),
            (Some(pieces), None) => Ok(PieceSet::Given(pieces)),
            (Some(pieces), Some(letters)) => match pieces.choose(letters) {
                Ok(chosen) => Ok(PieceSet::Given(chosen)),
                Err(error) => Err(Error::Invalid(format!("--pieces {text}: {error}"))),
            },
            (None, _) if is_file => {
                Ok(PieceSet::Drawn(context.read(Some(&self.pieces), "a built-in set")?))
            }
            (None, _) => Err(Error::Invalid(format!(
                "--pieces {} is neither a file nor one of l-tromino, domino, trominoes, tetrominoes, pentominoes, hexominoes and soma",
                self.pieces.display()
            ))),
        }
    }

    fn board(&self, context: &Context) -> Result<Surface> {
        let mut options = ReadOptions::default();
        options.free = self.free.clone();
        Ok(match self.size {
            _ if self.example => Surface::Example,
            Some(size) => Surface::Cuboid(size),
            None => Surface::Drawn(
                context.read_puzzle(self.file.as_deref(), "--size 6x8 or --example")?,
                options,
            ),
        })
    }
}

impl Verb {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        let unique = match &self {
            Self::Count { classes, .. } | Self::List { classes, .. } => classes.unique,
            _ => false,
        };
        let (input, verb) = match self {
            Self::Count { input, classes } => (input, Wanted::Count(classes.sharding.shard)),
            Self::List { input, classes, cut, drawing } => {
                drawing.prepare(context)?;
                (input, Wanted::List(cut.within(classes.sharding.shard)))
            }
            Self::Solve { input, drawing } => {
                drawing.prepare(context)?;
                (input, Wanted::Solve)
            }
            Self::Sample { input, sampling, drawing } => {
                drawing.prepare(context)?;
                (input, Wanted::Sample(sampling.get(context)))
            }
            Self::Pack { input, drawing } => {
                drawing.prepare(context)?;
                (input, Wanted::Pack)
            }
            Self::Explain { input, pack: true, explaining } => {
                (input, Wanted::ExplainPack(explaining.prepare(context)?))
            }
            Self::Explain { input, pack: false, explaining } => {
                (input, Wanted::Explain(explaining.prepare(context)?))
            }
        };
        context.ask(&requests::Request::BoardCover(Request {
            pieces: input.pieces(context)?,
            board: input.board(context)?,
            copies: match (input.once, input.at_most_once) {
                (true, _) => Copies::One,
                (_, true) => Copies::AtMostOne,
                _ => Copies::Unlimited,
            },
            flipping: !input.no_flip,
            turning: !input.no_rotate,
            unique,
            verb,
        }))
    }
}
