//! The public face of the crate: which driver answers which question.

use std::ops::ControlFlow;

use backtracking_core::{BigUint, LimitError, Limits, Random, Shard, Trace, Unproved};
use puzzle_input::InputError;

use crate::kind::Kind;
use crate::{Board, Pieces, Tiling, fast};

/// A board and the pieces to cover it with. A board with nothing to cover has one tiling.
#[derive(Debug, Clone)]
pub struct Puzzle {
    board: Board,
    kinds: Vec<Kind>,
    unique: bool,
    merged: Vec<Vec<String>>,
}

impl Puzzle {
    /// Pictures of the same shape become copies of one piece. Fails if only some of those have a fixed supply.
    pub fn new(board: Board, pieces: Pieces) -> Result<Self, InputError> {
        let kinds = pieces.kinds()?;
        let groups = kinds.iter().map(|kind| &kind.names).filter(|names| names.len() > 1);
        let merged = groups.map(|names| names.iter().map(ToString::to_string).collect()).collect();
        Ok(Self { board, kinds, unique: false, merged })
    }

    /// Makes [`count`](Self::count) and [`visit`](Self::visit) take as one those tilings that a symmetry
    /// of the board maps onto each other. Only symmetries that keep the orientations and supplies count.
    #[must_use]
    pub fn up_to_symmetry(self) -> Self {
        Self { unique: true, ..self }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The names of each group of pictures that were taken as copies of one piece.
    pub fn merged_pieces(&self) -> impl Iterator<Item = &[String]> {
        self.merged.iter().map(Vec::as_slice)
    }

    /// A simple reason, in words, why there is no tiling. There may be none even without a reason.
    pub fn obstacle(&self) -> Option<String> {
        fast::find_obstacle(&self.board, &self.kinds).map(|obstacle| obstacle.to_string())
    }

    /// The number of tilings in `shard`.
    pub fn count(&self, shard: Shard, limits: &Limits) -> Result<BigUint, LimitError> {
        if self.obstacle().is_some() {
            return Ok(BigUint::ZERO);
        }
        fast::count(&self.board, &self.kinds, self.unique, shard, limits)
    }

    /// Calls `visitor` with each tiling of `shard`, until it breaks. The search runs on rayon's
    /// threads, and the order is the same on any number of them.
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        if self.obstacle().is_some() {
            return Ok(ControlFlow::Continue(()));
        }
        fast::Listing::new(&self.board, &self.kinds, self.unique).visit(shard, limits, visitor)
    }

    /// One tiling, if there is any.
    pub fn solve(&self, limits: &Limits) -> Result<Option<Tiling>, LimitError> {
        if self.obstacle().is_some() {
            return Ok(None);
        }
        fast::solve(&self.board, &self.kinds, limits)
    }

    /// Calls `visitor` with independent, uniformly random tilings until it breaks. If there is no
    /// tiling, it is never called. All frontiers are kept, which takes more memory than a count.
    pub fn samples<B>(
        &self,
        random: &mut Random,
        limits: &Limits,
        visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        if self.obstacle().is_some() {
            return Ok(ControlFlow::Continue(()));
        }
        fast::samples(&self.board, &self.kinds, random, limits, visitor)
    }

    /// The most pieces that fit. They need not cover the board, and fixed supplies are upper limits.
    pub fn pack(&self, limits: &Limits) -> Result<Tiling, Unproved<Tiling>> {
        fast::pack(&self.board, &self.kinds, limits)
    }

    /// The first `most_steps` steps of the plain search. A choice is marked with the cells that it
    /// covers, as indices into the board's grid.
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        let mut search = crate::search::Covering::new(&self.board, &self.kinds);
        backtracking_core::trace(&mut search, most_steps, limits)
    }
}
