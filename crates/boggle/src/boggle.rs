//! The textbook's problem: one word on one board.
//!
//! `explain` runs the search of `search.rs`. The other verbs use the engine's [`Guided`]: the same
//! search, steered by [`Reach`], the table of where each prefix of the word can end.

use std::ops::ControlFlow;
use std::str::FromStr;
use std::sync::Arc;

use backtracking_core::{BigUint, Iter, LimitError, Limits, Shard, Share, Steps, Trace};
use puzzle_input::InputError;
use word_grid::{Board, Guided, Reach, Rules, Tiles, Word};

use crate::search::Spelling;

/// One word to trace on one board, under some rules.
///
/// `iter` and `visit` give the paths that spell the word. A path is a list of cells, each a row and
/// a column from 0. Paths are ordered by their first cell in reading order, then by their second,
/// and so on.
///
/// For all the words of a dictionary, use a [`Solver`](crate::Solver).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Boggle {
    board: Board,
    word: Word,
    rules: Rules,
}

impl Boggle {
    /// The problem of tracing `word` on `board`.
    ///
    /// # Examples
    /// ```
    /// use boggle::{Boggle, Limits, Rules};
    ///
    /// let mut rules = Rules::default();
    /// rules.reuse = true;
    /// let boggle = Boggle::new("ca/ts".parse()?, "tact".parse()?, rules);
    /// assert!(boggle.solve(&Limits::default())?.is_some());
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn new(board: Board, word: Word, rules: Rules) -> Self {
        Self { board, word, rules }
    }

    /// YES on [`Board::example`], under the classic rules.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(boggle::Boggle::example().word().to_string(), "yes");
    /// ```
    pub fn example() -> Self {
        let word = "YES".parse().expect("the example is valid");
        Self::new(Board::example(), word, Rules::default())
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The word.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The first path, if there is any.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// use boggle::{Boggle, Limits};
    ///
    /// let boggle: Boggle = "cat in ca/tt".parse()?;
    /// assert_eq!(boggle.solve(&Limits::default())?, Some(vec![(0, 0), (0, 1), (1, 0)]));
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Result<Option<Vec<(usize, usize)>>, LimitError> {
        self.board.find(&self.word, &self.rules, limits)
    }

    /// The number of paths. Without reuse, they are counted one by one.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// use boggle::{Boggle, Limits};
    ///
    /// let boggle: Boggle = "cat in ca/tt".parse()?;
    /// assert_eq!(boggle.count(&Limits::default())?, 2u32.into());
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        self.reach(limits)?.count_paths(limits)
    }

    /// The paths in order, each found on demand. If a limit is reached, that is the last item.
    ///
    /// # Examples
    /// ```
    /// use boggle::{Boggle, Limits};
    ///
    /// let boggle: Boggle = "at in ca/tt".parse()?;
    /// let paths: Vec<_> = boggle.iter(&Limits::default()).collect::<Result<_, _>>()?;
    /// assert_eq!(paths, [[(0, 1), (1, 0)], [(0, 1), (1, 1)]]);
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn iter<'a>(&'a self, limits: &'a Limits) -> Iter<'a, Vec<(usize, usize)>> {
        let paths = self.reach(limits).map(|reach| {
            // The iterator outlives this call, so its search has to own the table.
            let search = Guided::new(Arc::new(reach))?;
            let solutions = backtracking_core::solutions(search, limits);
            Some(solutions.map(|cells| Ok(self.board.positions(&cells?))))
        });
        Iter::prepared(paths)
    }

    /// Calls `visitor` with each path of `shard` in order, until it breaks.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use boggle::{Boggle, Limits, Shard};
    ///
    /// let boggle: Boggle = "at in ca/tt".parse()?;
    /// let straight_down = boggle.visit(Shard::WHOLE, &Limits::default(), |path| {
    ///     if path[0].1 == path[1].1 { ControlFlow::Break(path) } else { ControlFlow::Continue(()) }
    /// })?;
    /// assert_eq!(straight_down, ControlFlow::Break(vec![(0, 1), (1, 1)]));
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        mut visitor: impl FnMut(Vec<(usize, usize)>) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let reach = self.reach(limits)?;
        let Some(search) = Guided::new(&reach) else { return Ok(ControlFlow::Continue(())) };
        let mut share = Share::new(search, shard, limits)?;
        backtracking_core::visit(&mut share, limits, |_, cells| {
            visitor(self.board.positions(cells))
        })
    }

    /// The first `most_steps` steps of the plain search. Each step holds an
    /// [`Event`](crate::Event), and a choice is marked with its cell, as an index into the grid.
    /// The texts count rows and columns from 1.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// use boggle::{Boggle, Limits};
    ///
    /// let trace = Boggle::example().explain(3, &Limits::default())?;
    /// assert_eq!(trace.steps()[0].text, "start at Y (3,3)");
    /// assert_eq!(trace.steps()[2].text, "no unused S is next to 2,2");
    /// # Ok::<(), boggle::LimitError>(())
    /// ```
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        self.steps().trace(most_steps, limits)
    }

    /// The steps of [`explain`](Self::explain), any part of them on demand.
    pub fn steps(&self) -> Steps<'_> {
        Steps::new(|recorder| {
            let tiles = Tiles::for_word(&self.board, &self.word, &self.rules);
            recorder.walk(&mut Spelling::new(&tiles, &self.word))
        })
    }

    /// The table that spares the search most of its dead ends.
    fn reach(&self, limits: &Limits) -> Result<Reach<'_>, LimitError> {
        Reach::backwards(&self.board, &self.word, &self.rules, limits)
    }
}

/// Reads a word, then `in`, then a board as [`Board`]'s `FromStr` reads it, which
/// may go on over later lines. The rules are the classic ones, and accents are kept.
///
/// # Examples
/// ```
/// use boggle::Boggle;
///
/// assert_eq!("cats in ca/ts".parse::<Boggle>()?, "CATS in\nC A\nT S".parse()?);
/// # Ok::<(), boggle::InputError>(())
/// ```
impl FromStr for Boggle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (word, board) = word_grid::read_word_in_board(text)?;
        Ok(Self::new(board, word, Rules::default()))
    }
}
