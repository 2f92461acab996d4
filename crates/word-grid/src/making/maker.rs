//! [`BoardMaker`], with a method for each way to make a board.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;

use backtracking_core::{LimitError, Limits, Random, Steps, Trace, Unproved};
use puzzle_input::{Grid, InputError};

use super::alphabet::Alphabet;
use super::annealing::{Annealing, Richness, usual_effort};
use super::frame::{Frame, MOST_CELLS};
use super::placing::Placing;
use super::rolling::{first_seed, visit_rich};
use super::wanted::Wanted;
use super::{Dice, restarts};
use crate::scoring::work_list;
use crate::{Board, Dictionary, ErrorKind, MAX_CELLS, Rules, Score, Solver, Tile, Word};

/// Makes boards of one size, for one dictionary and its rules. The same seed gives the same boards
/// on any number of threads.
///
/// # Examples
/// ```
/// # use word_grid as boggle;
/// use boggle::{BoardMaker, Dictionary, Limits, Random, Richness, Rules};
///
/// let dictionary: Dictionary = "cat\nact\ncats\ncast\ndog".parse()?;
/// let maker = BoardMaker::new(&dictionary, Rules::default(), 2, 2)?;
/// let (mut random, limits) = (Random::new(1), Limits::default());
///
/// let (_, score) = maker.best(Richness::Words, Some(2000), &mut random, &limits)?;
/// assert_eq!(score.words, 4);
///
/// let words = ["dog".parse()?, "cat".parse()?];
/// assert_eq!(maker.make(&words, &mut random, &limits)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct BoardMaker<'a> {
    dictionary: &'a Dictionary,
    rules: Rules,
    /// A board of the right size.
    blank: Board,
    pub(super) alphabet: Alphabet,
    /// Without dice, letters are drawn from the alphabet.
    dice: Option<Dice>,
}

impl<'a> BoardMaker<'a> {
    /// An English dictionary, known by common words such as THE and WHICH, gets the real dice at 4
    /// by 4 and 5 by 5. Otherwise letters are drawn as often as the dictionary has them.
    ///
    /// # Errors
    /// If the board has no cells or more than [`MAX_CELLS`], or the dictionary has no letters.
    pub fn new(
        dictionary: &'a Dictionary,
        rules: Rules,
        rows: usize,
        columns: usize,
    ) -> Result<Self, InputError> {
        let blank = Board(Grid::from_fn(rows, columns, MAX_CELLS, |_, _| Tile::Blank)?);
        let alphabet =
            Alphabet::of(dictionary).ok_or_else(|| InputError::of(ErrorKind::NoLetters))?;
        let dice = match (rows, columns) {
            (4, 4) if alphabet.is_english => Some(Dice::classic()),
            (5, 5) if alphabet.is_english => Some(Dice::big()),
            _ => None,
        };
        Ok(Self { dictionary, rules, blank, alphabet, dice })
    }

    /// Has [`sample`](Self::sample) roll these dice.
    ///
    /// # Errors
    /// [`ErrorKind::WrongNumberOfDice`] and [`ErrorKind::LongTileInOneColumn`].
    pub fn with_dice(self, dice: Dice) -> Result<Self, InputError> {
        let (rows, columns) = (self.blank.grid().rows(), self.blank.grid().columns());
        if dice.0.len() != rows * columns {
            let dice = dice.0.len();
            return Err(InputError::of(ErrorKind::WrongNumberOfDice { dice, rows, columns }));
        }
        if columns == 1 && dice.0.iter().flatten().any(|face| matches!(face, Tile::Letters(_))) {
            return Err(InputError::of(ErrorKind::LongTileInOneColumn));
        }
        Ok(Self { dice: Some(dice), ..self })
    }

    /// Rolls boards until one has at `least` so many points and words. If none can, only a limit ends it.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// use boggle::{BoardMaker, Dictionary, Limits, Random, Rules, Score};
    ///
    /// let dictionary: Dictionary = "cat\ndog".parse()?;
    /// let maker = BoardMaker::new(&dictionary, Rules::default(), 3, 3)?;
    /// let board = maker.sample(Score::new(0, 2), &mut Random::new(1), &Limits::default())?;
    /// assert!(board.find(&"dog".parse()?, &Rules::default(), &Limits::default())?.is_some());
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn sample(
        &self,
        least: Score,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Board, LimitError> {
        self.samples(least, random, limits, ControlFlow::Break)
    }

    /// Calls `visitor` with independent boards of that kind until it breaks, and returns its value.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn samples<B>(
        &self,
        least: Score,
        random: &mut Random,
        limits: &Limits,
        visitor: impl FnMut(Board) -> ControlFlow<B>,
    ) -> Result<B, LimitError> {
        visit_rich(self, least, first_seed(random), limits, visitor)
    }

    /// A board with one letter a cell on which all `words` can be traced, or `None` if there is
    /// proved to be none. The cells that they do not need get random letters.
    ///
    /// # Errors
    /// If a word holds a sign that is no letter; past [`MAX_PLACED_LETTERS`](crate::MAX_PLACED_LETTERS);
    /// if a larger board's words do not fit a corner of 128 cells; or if a limit is reached.
    pub fn make(
        &self,
        words: &[Word],
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Board>, InputError> {
        let wanted = Wanted::new(words, &self.rules)?;
        let frame = self.frame();
        let Some(placed) = restarts::place(&wanted, frame, random, limits)? else {
            // That a corner is too small proves nothing of the whole board.
            let is_proved =
                wanted.has_lone_q.is_some() || wanted.needed.iter().sum::<usize>() > self.cells();
            if !is_proved {
                LimitError::check_size(self.cells(), MOST_CELLS, "cells for the words to lie on")?;
            }
            return Ok(None);
        };
        let mut board = self.draw(random);
        if !wanted.tiles.is_empty() && !wanted.tiles.iter().any(|tile| self.alphabet.has(tile)) {
            // The dictionary is in another script, whose letters would give the words away.
            let mut letter = || wanted.tiles[random.below(wanted.tiles.len())].clone();
            board = Board(board.grid().map(|_, _| letter()));
        }
        for (slot, cell) in placed {
            let cell = cell / frame.columns * board.grid().columns() + cell % frame.columns;
            board.0[cell] = wanted.tile_of(slot);
        }
        Ok(Some(board))
    }

    /// The first `most_steps` steps of the search behind [`make`](Self::make), each with an
    /// [`Event`](crate::Event). A choice is marked with its cell, the number of its word, its place in
    /// that word, and the code point of its letter.
    ///
    /// # Errors
    /// As `make`, and if the board has more than 128 cells.
    pub fn explain(
        &self,
        words: &[Word],
        most_steps: usize,
        limits: &Limits,
    ) -> Result<Trace, InputError> {
        Ok(self.steps(words)?.trace(most_steps, limits)?)
    }

    /// The steps of [`explain`](Self::explain), any part of them on demand.
    ///
    /// # Errors
    /// As `explain`.
    pub fn steps(&self, words: &[Word]) -> Result<Steps<'_>, InputError> {
        LimitError::check_size(self.cells(), MOST_CELLS, "cells to explain a board on")?;
        let wanted = Wanted::new(words, &self.rules)?;
        Ok(Steps::new(move |recorder| recorder.walk(&mut Placing::new(&wanted, self.frame()))))
    }

    /// The richest of the boards that a local search meets. It is not proved the best. `effort` is how
    /// many boards to try, and by default suits the size.
    ///
    /// # Errors
    /// If a limit is reached. The error holds the best board so far.
    pub fn best(
        &self,
        by: Richness,
        effort: Option<u64>,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<(Board, Score), Unproved<(Board, Score)>> {
        // A board that the quick scorer cannot take is about fifty times as slow.
        let slowness =
            if work_list::suits(self.dictionary, &self.blank, &self.rules) { 1 } else { 50 };
        let effort = effort.unwrap_or(usual_effort(self.cells() as u64) / slowness).max(1);
        let tried = AtomicU64::new(0);
        Annealing { maker: self, by, effort, tried, limits }.best(first_seed(random))
    }

    /// A board from the dice if there are any, and else from the alphabet.
    pub(super) fn roll(&self, random: &mut Random) -> Board {
        let Some(dice) = &self.dice else { return self.draw(random) };
        let faces = dice.roll(random);
        Board(self.blank.grid().map(|cell, _| faces[cell].clone()))
    }

    /// A board with every letter drawn from the alphabet.
    pub(super) fn draw(&self, random: &mut Random) -> Board {
        Board(self.blank.grid().map(|_, _| self.alphabet.draw(random).clone()))
    }

    pub(super) fn cells(&self) -> usize {
        self.blank.grid().cells().len()
    }

    pub(super) fn solver(&self) -> Solver<'a> {
        Solver::new(self.dictionary, self.rules.clone())
    }

    fn frame(&self) -> Frame {
        Frame::within(self.blank.grid().rows(), self.blank.grid().columns(), self.rules.neighbours)
    }
}
