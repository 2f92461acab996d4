//! Requests to make Boggle boards.

use backtracking_core::{Limits, Random, Unproved};
use boggle::{BoardMaker, Dice, Richness, Score};
use pictures::Scene;

use super::boggle::Game;
use crate::{Answer, Lesson, Listener, Note, Result, Sampling, Task, Text, Watching};

/// A size of board, and what kind is wanted.
#[derive(Debug)]
pub struct Request {
    /// The rows and the columns.
    pub size: (usize, usize),
    /// How words are spelled on it.
    pub game: Game,
    /// What is wanted.
    pub verb: Verb,
}

/// The ways to make a board.
#[derive(Debug)]
pub enum Verb {
    /// Random boards.
    Sample {
        /// How many.
        sampling: Sampling,
        /// The dice, or else those that suit the dictionary.
        dice: Option<DiceSet>,
        /// The fewest points and words.
        least: Score,
    },
    /// A board that holds these words. The seed picks among such boards.
    Make(Vec<String>, u64),
    /// Some steps of the search for a board with these words.
    Explain(Vec<String>, Watching),
    /// The richest board that a local search meets.
    Best {
        /// What counts.
        by: Richness,
        /// The boards to try, or else as many as suit the size.
        effort: Option<u64>,
        /// The same seed gives the same board.
        seed: u64,
    },
}

/// Where dice come from.
#[derive(Debug)]
pub enum DiceSet {
    /// They are ready.
    Given(Dice),
    /// One die a line.
    Written(Text),
}

impl Request {
    pub(super) fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        let (rows, columns) = self.size;
        listener.before_search(rows.saturating_mul(columns))?;
        let dictionary = self.game.dictionary(limits, listener)?;
        let maker = BoardMaker::new(&dictionary, self.game.rules.clone(), rows, columns)?;
        match &self.verb {
            Verb::Sample { sampling, dice, least } => {
                let maker = match dice {
                    None => maker,
                    Some(DiceSet::Given(dice)) => maker.with_dice(dice.clone())?,
                    Some(DiceSet::Written(text)) => {
                        let dice = text.read(listener, |text, as_written| {
                            Dice::read(text, &self.game.options(as_written))
                        })?;
                        maker.with_dice(dice).map_err(|error| text.error(error))?
                    }
                };
                if sampling.amount == 0 {
                    return Ok(());
                }
                let mut countdown = sampling.countdown();
                maker.samples(*least, &mut sampling.random(), limits, |board| {
                    countdown.offer(|| listener.answer(Answer::Board(&board, None), limits))
                })?
            }
            Verb::Make(texts, seed) => {
                let words = self.game.words(texts, listener)?;
                let made = maker.make(&words, &mut Random::new(*seed), limits)?;
                listener.answer(
                    made.as_ref().map_or(Answer::None, |board| Answer::Board(board, None)),
                    limits,
                )
            }
            Verb::Explain(texts, watching) => {
                let steps = maker.steps(&self.game.words(texts, listener)?)?;
                Lesson::new(Task::PlaceWords(texts), Scene::EmptyCells(rows, columns))
                    .about_paths(&self.game.rules)
                    .explain(&steps, *watching, limits, listener)
            }
            Verb::Best { by, effort, seed } => {
                match maker.best(*by, *effort, &mut Random::new(*seed), limits) {
                    Ok((board, score)) => {
                        listener.note(Note::NotProvedRichest);
                        listener.answer(Answer::Board(&board, Some(score)), limits)
                    }
                    Err(Unproved { limit, best, .. }) => {
                        if let Some((board, score)) = best {
                            listener.note(Note::BestBoard(board, score));
                        }
                        Err(limit.into())
                    }
                }
            }
        }
    }
}
