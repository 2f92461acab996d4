//! `backtrack boggle`.

use std::io::Write;
use std::path::PathBuf;

use boggle::{Accents, Board, Dictionary, Neighbours, Rules, Score, Solver, Word};
use clap::{Args, Subcommand};
use itertools::Itertools;
use pictures::Scene;
use puzzle_input::{InputError, lines};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Drawing, examples};
use crate::arguments::amount;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::explain::Explaining;
use crate::input::{Source, Stream};
use crate::listing::{Cut, outcome};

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
    /// One word a line [default: built-in English]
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
    /// The points by length from 1, the last for all longer [default: 0,0,1,1,2,3,5,11]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = |text: &str| text.trim().parse::<u32>())]
    points: Option<Vec<u32>>,
}

impl Input {
    fn board(&self) -> Result<Board> {
        match &self.board {
            _ if self.example => Ok(Board::example()),
            Some(rows) => Source::inline("--board", rows).parse(Board::parse),
            None => Source::read(self.file.as_deref(), ALTERNATIVES)?.parse(Board::parse),
        }
    }

    fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        (rules.reuse, rules.qu, rules.min_length) = (self.reuse, self.qu, self.min_length);
        rules.neighbours =
            if self.neighbours == "4" { Neighbours::Four } else { Neighbours::Eight };
        rules.points = self.points.clone().unwrap_or(rules.points);
        rules
    }

    fn accents(&self) -> Accents {
        if self.fold_accents { Accents::Folded } else { Accents::Kept }
    }

    fn dictionary(&self, context: &Context) -> Result<Dictionary> {
        let Some(path) = &self.dictionary else { return Ok(Dictionary::english(self.accents())) };
        let source = Source::read(Some(path), "the built-in words")?;
        let (dictionary, warnings) =
            source.parse(|text| Dictionary::parse(text, self.accents()))?;
        source.warn(&warnings, context);
        Ok(dictionary)
    }
}

impl Verb {
    pub(crate) fn run(self, context: &mut Context) -> Result {
        match self {
            Self::Find { input, words, drawing } if words.is_empty() => {
                find(&input, &[EXAMPLE_WORD.to_owned()], &drawing, context)
            }
            Self::Find { input, words, drawing } => find(&input, &words, &drawing, context),
            Self::List { input, paths, cut } => {
                let (board, dictionary, mut countdown) =
                    (input.board()?, input.dictionary(context)?, cut.walk());
                let words =
                    Solver::new(&dictionary, input.rules()).words(&board, &context.limits)?;
                outcome(words.iter().try_for_each(|found| {
                    let details = if paths { format!("\t{}\t{}", found.points, cells(&found.path)) } else { String::new() };
                    let value = || json!({"word": found.word, "points": found.points, "path": cells_json(&found.path)});
                    countdown.offer(|| context.print(format_args!("{}{details}", found.word), value))
                }))
            }
            Self::Score { input, batch: true } => score_batch(&input, context),
            Self::Score { input, batch: false } => {
                let (board, dictionary) = (input.board()?, input.dictionary(context)?);
                let line = score_line(
                    Solver::new(&dictionary, input.rules()).score(&board, &context.limits)?,
                    context.json,
                );
                Ok(context.output().write_all(line.as_bytes())?)
            }
            Self::Explain { input, word, explaining } => {
                let text = word.as_deref().unwrap_or(EXAMPLE_WORD);
                let (word, board) = (Word::new(text, input.accents())?, input.board()?);
                let trace = board.explain(
                    &word,
                    &input.rules(),
                    explaining.most_steps(),
                    &context.limits,
                )?;
                explaining.show(
                    &format!("Boggle: find {text}"),
                    Scene::Letters(&board),
                    &trace,
                    None,
                    context,
                )
            }
        }
    }
}

fn cells(path: &[(usize, usize)]) -> String {
    path.iter().map(|(row, column)| format!("{},{}", row + 1, column + 1)).join(" ")
}

fn cells_json(path: &[(usize, usize)]) -> Value {
    path.iter().map(|(row, column)| json!([row + 1, column + 1])).collect()
}

fn find(input: &Input, texts: &[String], drawing: &Drawing, context: &mut Context) -> Result {
    let words: Vec<Word> =
        texts.iter().map(|text| Word::new(text, input.accents())).try_collect()?;
    let (board, rules) = (input.board()?, input.rules());
    for (text, word) in texts.iter().zip(&words) {
        let Some(path) = board.find(word, &rules, &context.limits)? else {
            context.print(
                format_args!("{text}\tno"),
                || json!({"word": text, "found": false, "path": null}),
            )?;
            continue;
        };
        context.save(drawing.svg.as_deref(), || pictures::svg::path(&board, &path))?;
        context.print(
            format_args!("{text}\tyes\t{}", cells(&path)),
            || json!({"word": text, "found": true, "path": cells_json(&path)}),
        )?;
        if context.pictures {
            write!(context.output(), "{}", pictures::terminal::path(&board, &path))?;
        }
    }
    context.note_if_undrawn(drawing.svg.as_deref());
    Ok(())
}

fn score_line(score: Score, json: bool) -> String {
    if json {
        format!("{}\n", json!({"points": score.points, "words": score.words}))
    } else {
        format!("{} {}\n", score.points, score.words)
    }
}

/// Scores the lines that have arrived on all threads, prints them in order, and reads on.
fn score_batch(input: &Input, context: &mut Context) -> Result {
    const BOARDS_PER_TASK: usize = 64;
    let mut stream = Stream::open(input.file.as_deref(), ALTERNATIVES)?;
    let (dictionary, limits, json) =
        (input.dictionary(context)?, context.limits.clone(), context.json);
    while let Some(source) = stream.next_lines()? {
        let boards =
            lines(&source.text).enumerate().filter(|(_, line)| !line.is_blank()).collect_vec();
        let tasks = boards.par_chunks(BOARDS_PER_TASK).map_init(
            || Solver::new(&dictionary, input.rules()),
            |solver, boards| {
                let mut text = String::new();
                let outcome = boards.iter().try_for_each(|&(index, line)| {
                    let score = Board::parse_line(line.whole_line().text())
                        .and_then(|board| Ok(solver.score(&board, &limits)?));
                    text += &score_line(
                        score.map_err(|error: InputError| source.error_in_line(index, error))?,
                        json,
                    );
                    Ok::<_, Error>(())
                });
                (text, outcome)
            },
        );
        for (text, outcome) in tasks.collect::<Vec<_>>() {
            context.output().write_all(text.as_bytes())?;
            outcome?;
        }
        context.flush()?;
    }
    Ok(())
}
