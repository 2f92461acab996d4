//! Names that have a better one.

// The methods of a deprecated type have to name it.
#![allow(deprecated)]

use std::ops::ControlFlow;

use backtracking_core::{BigUint, LimitError, Limits, Random, Shard, Trace, Unproved};
use puzzle_input::InputError;

use crate::board::Board;
use crate::cover::BoardCover;
use crate::names::PieceName;
use crate::pieces::Pieces;
use crate::tiling::Tiling;

/// A [`BoardCover`] whose `count` takes a shard, and whose reasons and names are words.
/// Each method fails as the one that it forwards to.
#[deprecated(note = "use `BoardCover`, where the `count` with a shard is `count_shard`")]
#[derive(Debug, Clone)]
pub struct Puzzle {
    cover: BoardCover,
    merged_pieces: Vec<Vec<String>>,
}

impl Puzzle {
    /// See [`BoardCover::new`].
    pub fn new(board: Board, pieces: Pieces) -> Result<Self, InputError> {
        let cover = BoardCover::new(board, pieces)?;
        let in_words = |names: &[PieceName]| names.iter().map(PieceName::to_string).collect();
        let merged_pieces = cover.merged_pieces().map(in_words).collect();
        Ok(Self { cover, merged_pieces })
    }

    /// See [`BoardCover::up_to_symmetry`].
    #[must_use]
    pub fn up_to_symmetry(self) -> Self {
        Self { cover: self.cover.up_to_symmetry(), ..self }
    }

    /// See [`BoardCover::board`].
    pub fn board(&self) -> &Board {
        self.cover.board()
    }

    /// [`BoardCover::merged_pieces`], in words.
    pub fn merged_pieces(&self) -> impl Iterator<Item = &[String]> {
        self.merged_pieces.iter().map(Vec::as_slice)
    }

    /// [`BoardCover::obstacle`], in words.
    pub fn obstacle(&self) -> Option<String> {
        self.cover.obstacle().map(|obstacle| obstacle.to_string())
    }

    /// See [`BoardCover::count_shard`].
    pub fn count(&self, shard: Shard, limits: &Limits) -> Result<BigUint, LimitError> {
        self.cover.count_shard(shard, limits)
    }

    /// See [`BoardCover::visit`].
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        self.cover.visit(shard, limits, visitor)
    }

    /// See [`BoardCover::solve`].
    pub fn solve(&self, limits: &Limits) -> Result<Option<Tiling>, LimitError> {
        self.cover.solve(limits)
    }

    /// See [`BoardCover::samples`].
    pub fn samples<B>(
        &self,
        random: &mut Random,
        limits: &Limits,
        visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        self.cover.samples(random, limits, visitor)
    }

    /// See [`BoardCover::pack`].
    pub fn pack(&self, limits: &Limits) -> Result<Tiling, Unproved<Tiling>> {
        self.cover.pack(limits)
    }

    /// See [`BoardCover::explain`].
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        self.cover.explain(most_steps, limits)
    }
}

impl Board {
    /// Reads a board.
    ///
    /// # Errors
    /// As its `FromStr`.
    #[deprecated(note = "use `text.parse::<Board>()`")]
    pub fn parse(text: &str) -> Result<Self, InputError> {
        text.parse()
    }
}

impl Pieces {
    /// Reads pictures of pieces.
    ///
    /// # Errors
    /// As its `FromStr`.
    #[deprecated(note = "use `text.parse::<Pieces>()`")]
    pub fn parse(text: &str) -> Result<Self, InputError> {
        text.parse()
    }
}
