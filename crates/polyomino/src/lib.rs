//! Boards, pieces and their readers, and fast searches for tilings and packings.
//!
//! This is the engine below the crate `board-cover`. Read that first: it has the plain search, and
//! explains *frontiers*, *kinds* and *bare* cells.
//!
//! ```
//! use polyomino::{Board, Limits, Pieces, Puzzle};
//!
//! let puzzle = Puzzle::new(Board::rectangle(6, 8)?, Pieces::l_tromino())?;
//! assert_eq!(puzzle.count(&Limits::default())?, 1514u32.into());
//! # Ok::<(), polyomino::InputError>(())
//! ```
//!
//! # Reading order
//!
//! 1. `board.rs` and `space.rs`: the cells to be covered, and the box that they lie in.
//!    `flood.rs` finds the cells that hang together.
//! 2. `motion.rs` and `shape.rs`: a piece's cells, and how to turn and flip them.
//! 3. `kind.rs`: a piece with all its orientations and its supply.
//! 4. `piece.rs`, `pieces.rs` and `placed.rs`: pictures, how they become kinds, and pieces already placed.
//! 5. `tiling.rs`: an answer. `lettering.rs`: the letters that show it.
//! 6. `obstacle.rs` and `colouring.rs`: the simple reasons for having no tiling.
//! 7. `names.rs` and `error.rs`: how a cell or a piece is referred to, and what can be wrong.
//! 8. `input/`: reads boards and pieces, and has the named sets.
//!
//! The methods are in `fast/`, where a folder's `mod.rs` gives the order of its own files:
//!
//! | Idea | Files in `fast/` |
//! | --- | --- |
//! | Sweep the board, and merge paths with one frontier | `layout.rs`, `bits.rs`, `frontier.rs` |
//! | The same with the frontier in one word | `bitboard.rs`, `room.rs`, `holes.rs`, `supplies.rs`, `tables.rs` |
//! | Pick one of those two, and let it give up | `fastest.rs`, `steering.rs`, `budget.rs` |
//! | Draw uniformly | `sample.rs` |
//! | Find an obstacle, or parts that do not touch | `reasons.rs`, `colours.rs`, `balance.rs`, `regions.rs` |
//! | Keep one of each class of symmetric tilings | `image.rs`, `symmetry.rs` |
//! | Search as an exact cover, and estimate a search | `exact.rs`, `survey.rs`, `restarts.rs` |
//! | Tile a board that is too wide to sweep | `bands.rs`, `draft.rs`, `local/`, `guide.rs` |
//! | Find the most pieces that fit | `pack/` |
//! | For dominoes alone, matchings and a determinant | `dominoes/` |
//!
//! Last, `puzzle/` has [`Puzzle`], and chooses the method for each of its verbs.

mod board;
mod colouring;
mod error;
mod fast;
mod flood;
mod input;
mod kind;
mod lettering;
mod motion;
mod names;
mod obstacle;
mod piece;
mod pieces;
mod placed;
mod puzzle;
mod shape;
mod space;
mod tiling;

/// Points, shapes and boxes, for a search that places pieces itself.
pub mod geometry {
    pub use crate::motion::Point;
    pub use crate::shape::{Shape, bounds, extent, minus, plus};
    pub use crate::space::Space;
}

pub use backtracking_core::{BigUint, Iter, LimitError, Limits, Random, Shard, Unproved};
pub use board::{Board, MAX_CELLS};
pub use colouring::Colouring;
pub use error::{ErrorKind, WarningKind};
pub use input::ReadOptions;
pub use kind::{Kind, Supply};
pub use names::{Coordinates, PieceName, joined};
pub use obstacle::Obstacle;
pub use piece::{MAX_PIECE_CELLS, Piece};
pub use pieces::{MAX_PIECES, Pieces};
pub use puzzle::Puzzle;
pub use puzzle_input::{
    ErrorKind as InputErrorKind, Grid, InputError, Place, Warning, WarningKind as InputWarningKind,
};
pub use tiling::{Cell, Tiling};
