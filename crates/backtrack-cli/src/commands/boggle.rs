//! `backtrack boggle`.

use std::path::PathBuf;

use backtracking_core::Shard;
use clap::{Args, Subcommand};
use requests::Text;
use requests::boggle::{Batch, Request, Verb as Wanted};

use super::boggle_boards::{self, Making};
use super::boggle_game::GameOptions;
use super::examples;
use crate::arguments::size;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::options::{Cut, Drawing, Explaining};

#[derive(Subcommand)]
pub(crate) enum Verb {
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
    #[command(flatten)]
    Making(Making),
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

const EXAMPLE_WORD: &str = "YES";
const ALTERNATIVES: &str = "--board ab/cd or --example";

#[derive(Args)]
pub(crate) struct Input {
    /// A board, one row a line: `.` is blocked and `?` is any letter [default: standard input]
    file: Option<PathBuf>,
    /// The rows, joined by /
    #[arg(long, value_name = "ROWS", conflicts_with = "file")]
    board: Option<String>,
    /// Use a 5 by 5 board, with the word YES
    #[arg(long, conflicts_with_all = ["file", "board"])]
    example: bool,
    #[command(flatten)]
    game: GameOptions,
}

impl Input {
    fn board(&self, context: &Context) -> Result<Option<Text>> {
        match &self.board {
            _ if self.example => Ok(None),
            Some(rows) => Ok(Some(Text::new("--board", rows))),
            None => context.read_puzzle(self.file.as_deref(), ALTERNATIVES).map(Some),
        }
    }
}

impl Verb {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        let (input, verb) = match self {
            Self::Find { input, words, drawing } => {
                drawing.prepare(context)?;
                let words = if words.is_empty() { vec![EXAMPLE_WORD.to_owned()] } else { words };
                (input, Wanted::Find(words))
            }
            Self::List { input, paths, cut } => {
                (input, Wanted::List { cut: cut.within(Shard::WHOLE), in_detail: paths })
            }
            Self::Score { input, batch: true } => return score_batch(&input, context),
            Self::Score { input, batch: false } => (input, Wanted::Score),
            Self::Making(verb) => return verb.run(context),
            Self::Explain { input, words, size: Some(size), explaining } => {
                return boggle_boards::explain(words, size, &input.game, explaining, context);
            }
            Self::Explain { input, mut words, size: None, explaining } => {
                if words.len() > 1 {
                    let message = "give one word to look for on a board, or --size to make a board for several";
                    return Err(Error::Invalid(message.to_owned()));
                }
                let word = words.pop().unwrap_or_else(|| EXAMPLE_WORD.to_owned());
                (input, Wanted::Explain(word, explaining.prepare(context)?))
            }
        };
        let board = input.board(context)?;
        let game = input.game.read(matches!(verb, Wanted::List { .. } | Wanted::Score), context)?;
        context.ask(&requests::Request::Boggle(Request { board, game, verb }))
    }
}

/// Scores the lines that have arrived, prints them, and reads on.
fn score_batch(input: &Input, context: &mut Context) -> Result {
    let mut stream = context.open(input.file.as_deref(), ALTERNATIVES)?;
    let limits = context.limits.clone();
    let mut batch = Batch::new(&input.game.read(true, context)?, &limits, context)?;
    while let Some(boards) = stream.next_lines()? {
        batch.score(&boards, &limits, context)?;
        context.flush()?;
    }
    Ok(())
}
