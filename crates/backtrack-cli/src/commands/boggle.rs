//! `backtrack boggle`.

use std::path::PathBuf;

use backtracking_core::Shard;
use boggle::{Accents, Neighbours, ReadOptions, Rules};
use clap::{Args, Subcommand};
use requests::Text;
use requests::boggle::{Batch, Game, Request, Verb as Wanted};

use super::examples;
use crate::arguments::amount;
use crate::context::Context;
use crate::error::Result;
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
    /// Show the search for one word step by step
    #[command(after_help = examples(&["boggle explain --board tot/ota -w total"]))]
    Explain {
        #[command(flatten)]
        input: Input,
        /// The word to look for
        #[arg(short, long, required_unless_present = "example")]
        word: Option<String>,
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
    /// One word a line: alone, with a frequency or a definition, or as in Hunspell [default: built-in English]
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// The fewest letters of a dictionary word
    #[arg(long, value_name = "N", value_parser = amount, default_value = "3")]
    min_length: usize,
    /// Let a cell be used again, though not twice in a row
    #[arg(long)]
    reuse: bool,
    /// The cells that a word can move on to
    #[arg(long, alias = "neighbors", value_name = "N", value_parser = ["4", "8"], default_value = "8")]
    neighbours: String,
    /// Read a bare Q as QU
    #[arg(long)]
    qu: bool,
    /// Let é match e
    #[arg(long)]
    fold_accents: bool,
    /// Letters that --fold-accents spares, such as ñ or äöü
    #[arg(long, value_name = "LETTERS", requires = "fold_accents")]
    keep: Vec<String>,
    /// Pair I with ı and İ with i, as Turkish does
    #[arg(long)]
    turkic: bool,
    /// The points by length from 1, the last for all longer [default: 0,0,1,1,2,3,5,11]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = |text: &str| text.trim().parse::<u32>())]
    points: Option<Vec<u32>>,
}

impl Input {
    fn board(&self, context: &Context) -> Result<Option<Text>> {
        match &self.board {
            _ if self.example => Ok(None),
            Some(rows) => Ok(Some(Text::new("--board", rows))),
            None => context.read_puzzle(self.file.as_deref(), ALTERNATIVES).map(Some),
        }
    }

    /// The dictionary is read only for a verb that uses one.
    fn game(&self, with_dictionary: bool, context: &Context) -> Result<Game> {
        let mut rules = Rules::default();
        rules.reuse = self.reuse;
        rules.qu = self.qu;
        rules.min_length = self.min_length;
        rules.neighbours =
            if self.neighbours == "4" { Neighbours::Four } else { Neighbours::Eight };
        rules.points = self.points.clone().unwrap_or(rules.points);
        let accents = if self.fold_accents { Accents::Folded } else { Accents::Kept };
        let mut letters = ReadOptions::from(accents);
        letters.keep = self.keep.concat();
        letters.turkic = self.turkic;
        let file = self.dictionary.as_deref().filter(|_| with_dictionary);
        Ok(Game { rules, letters, dictionary: context.read_if_named(file, "the built-in words")? })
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
            Self::Explain { input, word, explaining } => {
                let word = word.unwrap_or_else(|| EXAMPLE_WORD.to_owned());
                (input, Wanted::Explain(word, explaining.prepare(context)?))
            }
        };
        let board = input.board(context)?;
        let game = input.game(matches!(verb, Wanted::List { .. } | Wanted::Score), context)?;
        context.ask(&requests::Request::Boggle(Request { board, game, verb }))
    }
}

/// Scores the lines that have arrived, prints them, and reads on.
fn score_batch(input: &Input, context: &mut Context) -> Result {
    let mut stream = context.open(input.file.as_deref(), ALTERNATIVES)?;
    let limits = context.limits.clone();
    let mut batch = Batch::new(&input.game(true, context)?, &limits, context)?;
    while let Some(boards) = stream.next_lines()? {
        batch.score(&boards, &limits, context)?;
        context.flush()?;
    }
    Ok(())
}
