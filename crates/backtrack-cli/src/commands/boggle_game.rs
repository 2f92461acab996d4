//! The rules and the dictionary, which every verb of `backtrack boggle` takes.

use std::path::PathBuf;

use boggle::{Accents, Neighbours, ReadOptions, Rules};
use clap::Args;
use requests::boggle::Game;
use requests::values::amount;

use crate::context::Context;
use crate::error::Result;

#[derive(Args)]
pub(crate) struct GameOptions {
    /// One word a line: alone, or with a frequency or a definition [default: built-in English]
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

impl GameOptions {
    /// The dictionary is read only for a verb that uses one.
    pub(super) fn read(&self, with_dictionary: bool, context: &Context) -> Result<Game> {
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
