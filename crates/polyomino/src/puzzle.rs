//! A board with its pieces, and the questions that can be asked of them.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use backtracking_core::{BigUint, Iter, LimitError, Limits, Random, Shard, Unproved};
use puzzle_input::InputError;

use crate::board::Board;
use crate::fast::{self, Dominoes, Listing};
use crate::kind::Kind;
use crate::obstacle::Obstacle;
use crate::pieces::Pieces;
use crate::placed::identify;
use crate::tiling::Tiling;

/// A board and the pieces to cover it with. A board with nothing to cover has one tiling.
#[derive(Debug, Clone)]
pub struct Puzzle {
    board: Board,
    kinds: Vec<Kind>,
    up_to_symmetry: bool,
    /// Worked out when it is first asked for.
    obstacle: OnceLock<Option<Obstacle>>,
}

impl Puzzle {
    /// Pictures of the same shape become copies of one piece.
    ///
    /// # Errors
    /// [`MixedSupply`](crate::ErrorKind::MixedSupply), if only some of those have a fixed supply.
    pub fn new(mut board: Board, pieces: Pieces) -> Result<Self, InputError> {
        let mut kinds = pieces.kinds(board.space().layers > 1)?;
        let space = board.space();
        identify(&mut board.placed, space, &mut kinds)?;
        if board.has_optional_cells() {
            kinds.push(Kind::bare());
        }
        Ok(Self { board, kinds, up_to_symmetry: false, obstacle: OnceLock::new() })
    }

    /// Makes the counts, [`iter`](Self::iter) and [`visit`](Self::visit) take as one those tilings
    /// that a symmetry of the board maps onto each other. Only symmetries that keep the orientations
    /// and supplies count.
    #[must_use]
    pub fn up_to_symmetry(self) -> Self {
        Self { up_to_symmetry: true, ..self }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The pieces, with the limited ones first. If a cell may stay bare, the last is [`Kind::bare`].
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// A simple reason why there is no tiling. There may be none even without a reason.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle.get_or_init(|| fast::find_obstacle(&self.board, &self.kinds)).clone()
    }

    /// The number of tilings.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        self.count_shard(Shard::WHOLE, limits)
    }

    /// The number of tilings that [`visit`](Self::visit) meets in `shard`. A shard is one stretch of
    /// the list, so that several machines can share the work.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn count_shard(&self, shard: Shard, limits: &Limits) -> Result<BigUint, LimitError> {
        if self.is_ruled_out(limits)? {
            return Ok(BigUint::ZERO);
        }
        if shard == Shard::WHOLE
            && !self.up_to_symmetry
            && let Some(dominoes) = self.dominoes()
            && let Some(count) = dominoes.count(limits)?
        {
            return Ok(count);
        }
        fast::count(&self.board, &self.kinds, self.up_to_symmetry, shard, limits)
    }

    /// The tilings, found on demand, in the order of [`visit`](Self::visit). If a limit is reached,
    /// that is the last item.
    pub fn iter<'a>(&'a self, limits: &'a Limits) -> Iter<'a, Tiling> {
        match self.is_ruled_out(limits) {
            Ok(false) => {}
            Ok(true) => return Iter::new(std::iter::empty()),
            Err(limit) => return Iter::new(std::iter::once(Err(limit))),
        }
        Listing::new(&self.board, &self.kinds, self.up_to_symmetry).iter(limits)
    }

    /// Calls `visitor` with each tiling of `shard`, until it breaks. The search runs on all
    /// threads, and the order is the same on any number of them.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        mut visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let mut flow = ControlFlow::Continue(());
        if !self.is_ruled_out(limits)? {
            let listing = Listing::new(&self.board, &self.kinds, self.up_to_symmetry);
            listing.visit(shard, limits, &mut |tiling| {
                visitor(tiling).map_break(|value| flow = ControlFlow::Break(value))
            })?;
        }
        Ok(flow)
    }

    /// One tiling, if there is any. It need not be the first of the list.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn solve(&self, limits: &Limits) -> Result<Option<Tiling>, LimitError> {
        if self.obstacle().is_some() {
            return Ok(None);
        }
        if let Some(dominoes) = self.dominoes() {
            return dominoes.solve(limits);
        }
        fast::solve(&self.board, &self.kinds, limits)
    }

    /// Calls `visitor` with independent, uniformly random tilings until it breaks. If there is no
    /// tiling, it is never called. All frontiers are kept, which takes more memory than a count.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn samples<B>(
        &self,
        random: &mut Random,
        limits: &Limits,
        visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        if self.is_ruled_out(limits)? {
            return Ok(ControlFlow::Continue(()));
        }
        fast::samples(&self.board, &self.kinds, random, limits, visitor)
    }

    /// The most pieces that fit. They need not cover the board, and fixed supplies are upper limits.
    ///
    /// # Errors
    /// If a limit is reached. The error holds the best packing so far.
    pub fn pack(&self, limits: &Limits) -> Result<Tiling, Unproved<Tiling>> {
        if let Some(dominoes) = self.dominoes() {
            return dominoes.pack(limits);
        }
        fast::pack(&self.board, &self.kinds, limits)
    }

    /// The puzzle as one of dominoes, if it has no other piece. Those have faster methods.
    fn dominoes(&self) -> Option<Dominoes<'_>> {
        Dominoes::recognise(&self.board, &self.kinds)
    }

    /// Whether it can be shown without a search that there is no tiling.
    fn is_ruled_out(&self, limits: &Limits) -> Result<bool, LimitError> {
        if self.obstacle().is_some() {
            return Ok(true);
        }
        match self.dominoes() {
            Some(dominoes) => Ok(!dominoes.has_tiling(limits)?),
            None => Ok(false),
        }
    }
}
