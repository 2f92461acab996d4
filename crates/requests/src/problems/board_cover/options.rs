//! The verbs and options of `backtrack board-cover`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use crate::options::{Cut, Drawing, Sampling, Sharding};
use crate::values::box_size;
use crate::{Explaining, examples};

#[derive(Subcommand)]
pub enum Verb {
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
pub struct Classes {
    /// Take as one the tilings that a symmetry of the board maps onto each other
    #[arg(long)]
    pub(super) unique: bool,
    #[command(flatten)]
    pub(super) sharding: Sharding,
}

#[derive(Args)]
pub struct Input {
    /// A board, one row a line: `.` or `0` is to be covered, `#` or `1` is blocked, `?` may stay bare, letters are placed pieces, and `---` starts a layer [default: standard input]
    pub(super) file: Option<PathBuf>,
    /// The signs on the board that are to be covered, as any characters or emoji; all others are blocked
    #[arg(long, value_name = "SIGNS", conflicts_with_all = ["size", "example"])]
    pub(super) free: Option<String>,
    /// A board with no blocked cell, or with a third number a box of so many layers
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = box_size, conflicts_with = "file")]
    pub(super) size: Option<[usize; 3]>,
    /// Use 6 by 8 cells inside a blocked border
    #[arg(long, conflicts_with_all = ["file", "size"])]
    pub(super) example: bool,
    /// l-tromino, domino, trominoes, tetrominoes, pentominoes, hexominoes, soma, some of a set as in pentominoes:LPUY, or a file of pictures in `#` and `.`
    #[arg(long, value_name = "SET|FILE", default_value = "l-tromino")]
    pub(super) pieces: PathBuf,
    /// Use each piece exactly once
    #[arg(long)]
    pub(super) once: bool,
    /// Use each piece once or not at all
    #[arg(long, conflicts_with = "once")]
    pub(super) at_most_once: bool,
    /// Do not flip pieces over
    #[arg(long)]
    pub(super) no_flip: bool,
    /// Do not turn pieces
    #[arg(long)]
    pub(super) no_rotate: bool,
}
