//! A board with its pieces, and the choice of method for each verb.
//!
//! The methods are in `fast/`. None of them knows of another's turn, or imports from this folder.
//!
//! | File | Chooses |
//! | --- | --- |
//! | `plan.rs` | The sweep or the exact cover, for meeting every tiling |
//! | `solve.rs` | The methods that take turns at finding one tiling |
//! | `list.rs` | The plan's search, or a sweep that starts at that tiling |
//! | `count.rs` | Merging frontiers, meeting the tilings, or a determinant |
//! | `pack.rs` | The steps from a greedy packing to a proof |
//!
//! Each needs only those above it. The numbers by which they choose are all in `budgets.rs`.
//! Samples have a single method, `fast/sample.rs`.

mod budgets;
mod count;
#[cfg(test)]
mod exact_tests;
mod list;
mod pack;
#[cfg(test)]
mod pack_tests;
mod plan;
mod solve;

use std::ops::ControlFlow;
use std::sync::OnceLock;

use crate::fast::{dominoes::Dominoes, reasons::find_obstacle, sample::samples};
use crate::placed::identify;
use crate::{Board, InputError, Kind, LimitError, Limits, Obstacle, Pieces, Random, Tiling};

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
        self.obstacle.get_or_init(|| find_obstacle(&self.board, &self.kinds)).clone()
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
        match self.is_ruled_out(limits) {
            Ok(true) => Ok(ControlFlow::Continue(())),
            // That check only saves time, and may need more memory than the samples do.
            Ok(false) | Err(LimitError::Memory) => {
                samples(&self.board, &self.kinds, random, limits, visitor)
            }
            Err(limit) => Err(limit),
        }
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
        self.dominoes().map_or(Ok(false), |dominoes| Ok(dominoes.covering(limits)?.is_none()))
    }
}
