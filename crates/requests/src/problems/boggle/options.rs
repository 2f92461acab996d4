//! The verbs and options of `backtrack boggle`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::game::Game;
use crate::options::{Cut, Drawing, Sampling};
use crate::values::{amount, size};
use crate::{Explaining, Seed, examples};

#[derive(Subcommand)]
pub enum Verb {
    /// Say whether words are on the board, and where
    #[command(after_help = examples(&["boggle find --board ca/ts -w cats -w tact"]))]
    Find {
        #[command(flatten)]
        input: Input,
        /// A word to look for; give -w once for each
        #[arg(short, long = "word", value_name = "WORD", required_unless_present = "example")]
        words: Vec<String>,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Print every word of the dictionary that is on the board
    #[command(after_help = examples(&["boggle list --board pers/latg/sine/ters --min-length 9 --paths"]))]
    List {
        #[command(flatten)]
        input: Input,
        /// Add each word's points and cells
        #[arg(long)]
        paths: bool,
        #[command(flatten)]
        cut: Cut,
    },
    /// Print the points and the number of words
    #[command(after_help = examples(&["boggle score --board pers/latg/sine/ters", "boggle score --batch boards.txt --qu"]))]
    Score {
        #[command(flatten)]
        input: Input,
        /// Take each line as a board: rows joined by /, or a square number of letters
        #[arg(long, conflicts_with_all = ["board", "example"])]
        batch: bool,
    },
    /// Roll random boards, and keep those that are rich enough
    #[command(after_help = examples(&["boggle sample -n 3 --min-words 150 --seed 1"]))]
    Sample {
        #[command(flatten)]
        sampling: Sampling,
        /// classic, big, or a file with one die a line [default: the real dice for English at 4x4 and
        /// 5x5, and otherwise letters as often as the dictionary has them]
        #[arg(long, value_name = "DICE")]
        dice: Option<PathBuf>,
        /// Keep only boards with at least N words
        #[arg(long, value_name = "N", value_parser = amount, default_value = "0", hide_default_value = true)]
        min_words: usize,
        /// Keep only boards with at least N points
        #[arg(long, value_name = "N", value_parser = amount, default_value = "0", hide_default_value = true)]
        min_points: usize,
        #[command(flatten)]
        shape: Shape,
    },
    /// Make a board on which all the words can be traced
    #[command(after_help = examples(&["boggle make -w happy -w birthday -w party"]))]
    Make {
        /// A word that the board must hold; give -w once for each
        #[arg(short, long = "word", value_name = "WORD", required = true)]
        words: Vec<String>,
        /// Another seed gives another board
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        shape: Shape,
    },
    /// Search for the richest board, and print it with its points and words
    #[command(after_help = examples(&["boggle best --size 3x3 --effort 1000 --seed 1"]))]
    Best {
        /// What makes a board rich
        #[arg(long, value_name = "MEASURE", value_parser = ["points", "words"], default_value = "points")]
        by: String,
        /// How many boards to try [default: 768000 for 4x4]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        effort: Option<u64>,
        #[command(flatten)]
        seed: Seed,
        #[command(flatten)]
        shape: Shape,
    },
    /// Show the search for one word step by step or, with --size, the search for a board
    #[command(after_help = examples(&["boggle explain --board tot/ota -w total", "boggle explain --size 2x3 -w stone -w notes"]))]
    Explain {
        #[command(flatten)]
        input: Input,
        /// The word to look for; with --size, give -w once for each word to place
        #[arg(short, long = "word", value_name = "WORD", required_unless_present = "example")]
        words: Vec<String>,
        /// Show how `make` looks for a board of this size
        #[arg(long, value_name = "RxC", value_parser = size, conflicts_with_all = ["file", "board", "example"])]
        size: Option<(usize, usize)>,
        #[command(flatten)]
        explaining: Explaining,
    },
}

#[derive(Args)]
pub struct Input {
    /// A board, one row a line: `.` is blocked and `?` is any letter [default: standard input]
    pub(super) file: Option<PathBuf>,
    /// The rows, joined by /
    #[arg(long, value_name = "ROWS", conflicts_with = "file")]
    pub(super) board: Option<String>,
    /// Use a 5 by 5 board, with the word YES
    #[arg(long, conflicts_with_all = ["file", "board"])]
    pub(super) example: bool,
    #[command(flatten)]
    pub(super) game: Game,
}

#[derive(Args)]
pub struct Shape {
    /// The rows and columns
    #[arg(long, value_name = "RxC", value_parser = size, default_value = "4x4")]
    pub(super) size: (usize, usize),
    #[command(flatten)]
    pub(super) game: Game,
    #[command(flatten)]
    pub(super) drawing: Drawing,
}
