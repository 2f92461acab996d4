//! The verbs and options of `backtrack clock-sync`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use crate::options::Drawing;
use crate::values::{amount, size};
use crate::{Explaining, examples};

#[derive(Subcommand)]
pub enum Verb {
    /// Print the fewest presses, then the presses of each switch; or -1
    #[command(after_help = examples(&["clock-sync solve --example", "clock-sync solve --clocks \"3 3 2\" --wiring wiring.txt --modulus 4"]))]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Show the plain search step by step, and what the algebra saves
    #[command(after_help = examples(&["clock-sync explain --example --limit 30", "clock-sync explain --example --around best", "clock-sync explain --lights --size 3x3"]))]
    Explain {
        #[command(flatten)]
        input: Input,
        /// Read the input as a grid of lights, as `lights` does; --example is then 5 by 5, all on
        #[arg(long, conflicts_with_all = ["clocks", "wiring", "modulus"])]
        lights: bool,
        /// With --lights, the signs in the grid that are on
        #[arg(long, value_name = "SIGNS", requires = "lights", conflicts_with_all = ["size", "example"])]
        on: Option<String>,
        /// With --lights, a grid with every light on
        #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size, requires = "lights", conflicts_with_all = ["file", "example"])]
        size: Option<(usize, usize)>,
        #[command(flatten)]
        explaining: Explaining,
    },
    /// Lights Out: print the fewest presses, then which cells to press; or -1
    #[command(after_help = examples(&["clock-sync lights --size 19x19 --svg lights.svg", "clock-sync lights level.txt --on \"#\""]))]
    Lights {
        /// A grid with `O`, `1` or `x` for on, and `#`, `.`, `0` or `-` for off [default: standard input]
        file: Option<PathBuf>,
        /// The signs in the grid that are on, as any characters or emoji; all others are off
        #[arg(long, value_name = "SIGNS", conflicts_with_all = ["size", "example"])]
        on: Option<String>,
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
pub struct Input {
    /// What the clocks show: 3, 6, 9 or 12 each [default: standard input]
    pub(super) file: Option<PathBuf>,
    /// The same, inline
    #[arg(long, value_name = "HOURS", conflicts_with = "file")]
    pub(super) clocks: Option<String>,
    /// Use sixteen clocks that take nine presses
    #[arg(long, conflicts_with_all = ["file", "clocks", "modulus"])]
    pub(super) example: bool,
    /// One switch a line, listing its clocks from 0 [default: the classic ten switches]
    #[arg(long, value_name = "FILE")]
    pub(super) wiring: Option<PathBuf>,
    /// Let clocks show 0 to M-1, with 0 as the goal
    #[arg(long, value_name = "M", value_parser = amount)]
    pub(super) modulus: Option<usize>,
}
