//! Tilings of a board by polyominoes: counted exactly, listed, sampled, or packed as well as can be.
//!
//! A *polyomino* is a piece made of squares that are joined by their edges. The *L-tromino* is the
//! bent one of three squares. A *tiling* covers each free cell of the board exactly once.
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
//! use board_cover::{Board, BoardCover, Limits, Pieces};
//!
//! let cover = BoardCover::new(Board::rectangle(6, 8)?, Pieces::l_tromino())?;
//! assert_eq!(cover.count(&Limits::default())?, 1514u32.into());
//!
//! let cover: BoardCover = "...\n...".parse()?;
//! assert_eq!(cover.solve(&Limits::default())?.unwrap().to_string(), "AAB\nABB\n");
//! # Ok::<(), board_cover::InputError>(())
//! ```
//!
//! # Reading order
//!
//! The [glossary](backtracking_core#glossary) explains the words that all the problems share. Here,
//! a cell that no piece covers is *bare*. A *kind* is a piece with all its orientations and its
//! *supply*, the number of copies to use. A *picture* is one drawing of a piece in the input.
//!
//! 1. `textbook.rs`: the recursion, for L-trominoes.
//! 2. `search.rs`: the recursion again, for any pieces. `event.rs`: what a step of it says.
//! 3. `cover.rs`: [`BoardCover`], the problem and its verbs. `stock.rs`: a kind, as users see it.
//!    **A learner may stop here.**
//! 4. `packing.rs`: a second lesson, the most pieces that fit, by branch and bound.
//!
//! Boards, pieces and the fast searches are in the crate [`polyomino`], which has its own reading
//! order. Its `fast/frontier.rs` holds the insight above.

mod cover;
mod event;
mod packing;
mod search;
mod stock;

/// The plain recursion, to read first. It has no limits, and the tests compare the rest with it.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

/// The text of [`textbook`], which the player shows beside the search.
#[doc(hidden)]
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");

pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Random, Shard, Step, StepKind, Steps, Trace,
    Unproved, Want,
};
pub use cover::BoardCover;
pub use event::Event;
pub use polyomino::{
    Board, Cell, Colouring, Coordinates, ErrorKind, Grid, InputError, InputErrorKind,
    InputWarningKind, MAX_CELLS, MAX_PIECE_CELLS, MAX_PIECES, Obstacle, Piece, PieceName, Pieces,
    Place, ReadOptions, Tiling, Warning, WarningKind,
};
pub use stock::Stock;
