//! The problem, and the questions that can be asked of it.

use std::ops::ControlFlow;
use std::str::FromStr;

use backtracking_core::{BigUint, Iter, LimitError, Limits, Random, Shard, Steps, Trace, Unproved};
use polyomino::{Board, InputError, Obstacle, PieceName, Pieces, Puzzle, Tiling};

use crate::packing;
use crate::search::Covering;
use crate::stock::Stock;

/// A board and the pieces to cover it with. A board with nothing to cover has one tiling.
///
/// To parse one is to parse a [`Board`], and cover it with L-trominoes.
#[derive(Debug, Clone)]
pub struct BoardCover {
    /// The engine, which answers every verb but the traces. Those come from our plain searches.
    puzzle: Puzzle,
}

impl BoardCover {
    /// Pictures of the same shape become copies of one piece.
    ///
    /// # Errors
    /// [`MixedSupply`](crate::ErrorKind::MixedSupply), if only some of those have a fixed supply.
    ///
    /// # Examples
    /// ```
    /// # use board_cover::*;
    /// let cover = BoardCover::new(Board::rectangle(3, 2)?, "##".parse()?)?;
    /// assert_eq!(cover.count(&Limits::default())?, 3u32.into());
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn new(board: Board, pieces: Pieces) -> Result<Self, InputError> {
        Ok(Self { puzzle: Puzzle::new(board, pieces)? })
    }

    /// L-trominoes on [`Board::example`].
    ///
    /// # Examples
    /// ```
    /// # use board_cover::*;
    /// assert_eq!(BoardCover::example().board(), &Board::example());
    /// ```
    pub fn example() -> Self {
        Self::new(Board::example(), Pieces::l_tromino()).expect("one picture cannot clash")
    }

    /// Makes the counts, [`iter`](Self::iter) and [`visit`](Self::visit) take as one those tilings
    /// that a symmetry of the board maps onto each other. Only symmetries that keep the orientations
    /// and supplies count.
    #[must_use]
    pub fn up_to_symmetry(self) -> Self {
        Self { puzzle: self.puzzle.up_to_symmetry() }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.puzzle.board()
    }

    /// The names of each group of pictures that were taken as copies of one piece.
    pub fn merged_pieces(&self) -> impl Iterator<Item = &[PieceName]> {
        self.puzzle.kinds().iter().map(|kind| &*kind.names).filter(|names| names.len() > 1)
    }

    /// A simple reason why there is no tiling. `None` does not promise a tiling.
    ///
    /// # Examples
    /// ```
    /// # use board_cover::*;
    /// let square: BoardCover = "..\n..".parse()?;
    /// assert!(matches!(square.obstacle(), Some(Obstacle::Area { area: 4, .. })));
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.puzzle.obstacle()
    }

    /// The number of tilings.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use board_cover::*;
    /// assert_eq!(BoardCover::example().count(&Limits::default()), Ok(1514u32.into()));
    /// ```
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        self.puzzle.count(limits)
    }

    /// The number of tilings that [`visit`](Self::visit) meets in `shard`. A shard is one stretch of
    /// the list, so that several machines can share the work.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use board_cover::*;
    /// let cover = BoardCover::example();
    /// let half = |number| cover.count_shard(Shard::new(number, 2).unwrap(), &Limits::default());
    /// assert_eq!(half(1)? + half(2)?, 1514u32.into());
    /// # Ok::<(), LimitError>(())
    /// ```
    pub fn count_shard(&self, shard: Shard, limits: &Limits) -> Result<BigUint, LimitError> {
        self.puzzle.count_shard(shard, limits)
    }

    /// The tilings, found on demand, in the order of [`visit`](Self::visit). If a limit is reached,
    /// that is the last item.
    ///
    /// # Examples
    /// ```
    /// # use board_cover::*;
    /// let cover: BoardCover = "..\n..\n..".parse()?;
    /// let second = cover.iter(&Limits::default()).nth(1).unwrap()?;
    /// assert_eq!(second.to_string(), "AA\nBA\nBB\n");
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn iter<'a>(&'a self, limits: &'a Limits) -> Iter<'a, Tiling> {
        self.puzzle.iter(limits)
    }

    /// Calls `visitor` with each tiling of `shard`, until it breaks. The search runs on all
    /// threads, and the order is the same on any number of them.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use {board_cover::*, std::ops::ControlFlow};
    /// let stop_at_first = |tiling: Tiling| ControlFlow::Break(tiling.pieces());
    /// let flow = BoardCover::example().visit(Shard::WHOLE, &Limits::default(), stop_at_first);
    /// assert_eq!(flow, Ok(ControlFlow::Break(16)));
    /// ```
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        self.puzzle.visit(shard, limits, visitor)
    }

    /// One tiling, if there is any. It need not be the first of the list.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use board_cover::*;
    /// let tiling = "...\n...".parse::<BoardCover>()?.solve(&Limits::default())?;
    /// assert_eq!(tiling.unwrap().to_string(), "AAB\nABB\n");
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Result<Option<Tiling>, LimitError> {
        self.puzzle.solve(limits)
    }

    /// Whether a search of a fixed number of steps finds a tiling. The command's hints use it.
    #[doc(hidden)]
    pub fn is_soon_solved(&self, limits: &Limits) -> Result<bool, LimitError> {
        self.puzzle.is_soon_solved(limits)
    }

    /// A uniformly random tiling, if there is any. For several, [`samples`](Self::samples) is faster.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use board_cover::*;
    /// let tiling = BoardCover::example().sample(&mut Random::new(1), &Limits::default())?;
    /// assert_eq!(tiling.unwrap().pieces(), 16);
    /// # Ok::<(), LimitError>(())
    /// ```
    pub fn sample(
        &self,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Tiling>, LimitError> {
        Ok(self.samples(random, limits, ControlFlow::Break)?.break_value())
    }

    /// Calls `visitor` with independent, uniformly random tilings until it breaks. If there is no
    /// tiling, it is never called. All frontiers are kept, which takes more memory than a count.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use {board_cover::*, std::ops::ControlFlow};
    /// let mut drawn = Vec::new();
    /// let _ = BoardCover::example().samples(&mut Random::new(1), &Limits::default(), |tiling| {
    ///     drawn.push(tiling);
    ///     if drawn.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    /// })?;
    /// assert_ne!(drawn[0], drawn[1]);
    /// # Ok::<(), LimitError>(())
    /// ```
    pub fn samples<B>(
        &self,
        random: &mut Random,
        limits: &Limits,
        visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        self.puzzle.samples(random, limits, visitor)
    }

    /// The most pieces that fit. They need not cover the board, and fixed supplies are upper limits.
    ///
    /// # Errors
    /// If a limit is reached. The error holds the best packing so far.
    ///
    /// # Examples
    /// ```
    /// # use board_cover::*;
    /// let packing = "...\n...\n...".parse::<BoardCover>()?.pack(&Limits::default())?;
    /// assert_eq!(packing.to_string(), "AAB\nABB\n...\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pack(&self, limits: &Limits) -> Result<Tiling, Unproved<Tiling>> {
        self.puzzle.pack(limits)
    }

    /// The first `most_steps` steps of the plain search, each with an [`Event`](crate::Event). A
    /// choice is marked with the cells that it covers, as indices into the board's grid.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use board_cover::*;
    /// let trace = BoardCover::example().explain(1, &Limits::default())?;
    /// assert_eq!(trace.steps()[0].text, "put L on 2,2 2,3 3,2");
    /// # Ok::<(), LimitError>(())
    /// ```
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        self.steps().trace(most_steps, limits)
    }

    /// The steps of [`explain`](Self::explain), any part of them on demand.
    pub fn steps(&self) -> Steps<'_> {
        Steps::new(|recorder| recorder.walk(&mut Covering::new(self.board(), self.puzzle.kinds())))
    }

    /// The steps of a plain branch and bound for [`pack`](Self::pack), marked as in `explain`.
    ///
    /// Each solution has more pieces than the one before. Its cost is the number of cells that it
    /// leaves bare, where a piece larger than the smallest counts its extra cells as bare too.
    ///
    /// # Examples
    /// ```
    /// use board_cover::{BoardCover, Limits, Want};
    ///
    /// let square: BoardCover = "...\n...\n...".parse()?;
    /// let part = square.packing_steps().part(Want::Best, 1, &Limits::default())?;
    /// assert_eq!(part.steps[0].step.text, "2 placed and 3 left bare, the best so far");
    /// # Ok::<(), board_cover::InputError>(())
    /// ```
    pub fn packing_steps(&self) -> Steps<'_> {
        Steps::new(|recorder| packing::record(self.board(), self.puzzle.kinds(), recorder))
    }

    /// The pieces, in the order in which the plain search tries them.
    pub fn stock(&self) -> impl Iterator<Item = Stock> {
        self.puzzle.kinds().iter().filter(|kind| !kind.is_bare()).map(Stock::of)
    }
}

impl FromStr for BoardCover {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::new(text.parse()?, Pieces::l_tromino())
    }
}
