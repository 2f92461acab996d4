//! Tilings of a board by polyominoes: counted exactly, listed, sampled, or packed as well as can be.
//!
//! The [`textbook`] search always covers the first empty cell, so that each tiling is met once and
//! not in every order of its pieces. For L-trominoes on 6 by 8 it meets all 1,514 one by one.
//!
//! The insight is that what remains to be done depends only on the *frontier*: which cells just
//! past the first empty one are taken, and which pieces are left. Paths that reach the same frontier
//! are counted together, so the work grows with 2 to the power of the board's narrow side and not
//! with the number of tilings. 15 by 15 has 458,324,092,996,867,592,192 tilings, and under 2¹⁶
//! frontiers at each cell.
//!
//! ```
//! use board_cover::{Board, Limits, Pieces, Puzzle, Shard};
//!
//! let puzzle = Puzzle::new(Board::rectangle(6, 8)?, Pieces::l_tromino())?;
//! assert_eq!(puzzle.count(Shard::WHOLE, &Limits::default())?, 1514u32.into());
//!
//! let puzzle = Puzzle::new(Board::parse("...\n...")?, Pieces::l_tromino())?;
//! assert_eq!(puzzle.solve(&Limits::default())?.unwrap().to_string(), "AAB\nABB\n");
//! # Ok::<(), board_cover::InputError>(())
//! ```

mod board;
mod cover;
mod deprecated;
mod error;
mod event;
mod fast;
mod input;
mod kind;
mod names;
mod obstacle;
mod pieces;
mod search;
mod shape;
mod tiling;

/// The plain recursion, to read first. It has no limits, and the tests use it as their oracle.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

pub use backtracking_core::{
    BigUint, Detail, LimitError, Limits, Random, Shard, Step, StepKind, Trace, Unproved,
};
pub use board::{Board, MAX_CELLS};
pub use cover::Puzzle;
pub use error::ErrorKind;
pub use event::Event;
pub use names::{Coordinates, PieceName};
pub use obstacle::Obstacle;
pub use pieces::{MAX_PIECE_CELLS, MAX_PIECES, Pieces};
pub use puzzle_input::{ErrorKind as InputErrorKind, Grid, InputError, Place};
pub use tiling::{Cell, Tiling};
