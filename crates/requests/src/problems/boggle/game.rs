//! The rules and the dictionary, which every verb of `backtrack boggle` takes.

use std::path::PathBuf;

use boggle::{Accents, Board, Dictionary, Neighbours, ReadOptions, Rules, Word};
use clap::Args;

use crate::values::amount;
use crate::{Host, Result, Text};

#[derive(Args)]
pub(super) struct Game {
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

impl Game {
    pub(super) fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        (rules.reuse, rules.qu, rules.min_length) = (self.reuse, self.qu, self.min_length);
        rules.neighbours =
            if self.neighbours == "4" { Neighbours::Four } else { Neighbours::Eight };
        rules.points = self.points.clone().unwrap_or(rules.points);
        rules
    }

    /// Which letters are the same.
    pub(super) fn letters(&self, as_written: bool) -> ReadOptions {
        let accents = if self.fold_accents { Accents::Folded } else { Accents::Kept };
        let mut letters = ReadOptions::from(accents);
        (letters.keep, letters.turkic, letters.as_written) =
            (self.keep.concat(), self.turkic, as_written);
        letters
    }

    /// The words, or with a `board`, at least those that can be on it.
    pub(super) fn dictionary(
        &self,
        board: Option<&Board>,
        host: &mut dyn Host,
    ) -> Result<Dictionary> {
        let limits = host.limits();
        let options = |as_written| {
            let mut options = self.letters(as_written);
            options.only_for = board.cloned();
            options
        };
        match host.read_if_named(self.dictionary.as_deref(), "the built-in words")? {
            Some(list) => list.read(host, |text, as_written| {
                Dictionary::read(text, &options(as_written), &limits)
            }),
            None => Ok(Dictionary::english_with(&options(false))),
        }
    }

    pub(super) fn english(&self) -> Dictionary {
        Dictionary::english_with(&self.letters(false))
    }

    /// Reads every word before any is looked for.
    pub(super) fn words(&self, texts: &[String], host: &mut dyn Host) -> Result<Vec<Word>> {
        let read = |text: &str, as_written| Word::read(text, &self.letters(as_written));
        texts.iter().map(|text| Text::given("word", "the word", text).read(host, read)).collect()
    }
}
