//! Released names that have a better one.

#![allow(deprecated)]

use backtracking_core::{LimitError, Limits, Trace};
use puzzle_input::InputError;

use crate::{Board, Boggle, Rules, Solver, Word};

impl Board {
    /// Reads a board.
    ///
    /// # Errors
    /// As its `FromStr`.
    #[deprecated(note = "use `text.parse::<Board>()`, or `Board::read` for options and warnings")]
    pub fn parse(text: &str) -> Result<Self, InputError> {
        text.parse()
    }

    /// The first `most_steps` steps of the plain search for `word`.
    ///
    /// # Errors
    /// If a limit is reached.
    #[deprecated(note = "use `Boggle::explain`")]
    pub fn explain(
        &self,
        word: &Word,
        rules: &Rules,
        most_steps: usize,
        limits: &Limits,
    ) -> Result<Trace, LimitError> {
        Boggle::new(self.clone(), word.clone(), rules.clone()).explain(most_steps, limits)
    }
}

/// A word on a board, borrowed from its dictionary.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[deprecated(note = "use `FoundWord`, which owns its word")]
pub struct Found<'a> {
    /// The word, as the dictionary spells it.
    pub word: &'a str,
    /// Its points.
    pub points: u32,
    /// One path that spells it, as rows and columns from 0.
    pub path: Vec<(usize, usize)>,
}

impl<'a> Solver<'a> {
    /// Each word on the board once, sorted by its lower-case form.
    ///
    /// # Errors
    /// If a limit is reached.
    #[deprecated(note = "use `Solver::list`, whose results own their words")]
    pub fn words(&self, board: &Board, limits: &Limits) -> Result<Vec<Found<'a>>, LimitError> {
        let hits = self.sorted_hits(board, limits)?.into_iter();
        Ok(hits.map(|hit| Found { word: hit.word, points: hit.points, path: hit.path }).collect())
    }
}
