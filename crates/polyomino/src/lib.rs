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
//! 2. `motion.rs` and `shape.rs`: a piece's cells, and how to turn and flip them.
//! 3. `kind.rs`: a piece with all its orientations and its supply.
//! 4. `piece.rs`, `pieces.rs` and `placed.rs`: pictures, how they become kinds, and pieces already placed.
//! 5. `tiling.rs`: an answer. `lettering.rs`: the letters that show it.
//! 6. `obstacle.rs` and `colouring.rs`: the simple reasons for having no tiling.
//! 7. `names.rs` and `error.rs`: how a cell or a piece is referred to, and what can be wrong.
//! 8. `input/`: reads boards and pieces, and has the named sets.
//! 9. `puzzle.rs`: [`Puzzle`] and its verbs.
//!
//! All the rest is for speed. The first group merges paths that reach the same frontier:
//!
//! 10. `fast/layout.rs`: numbers the cells, so that a piece is a list of offsets.
//! 11. `fast/bits.rs`: small sets as words.
//! 12. `fast/frontier.rs`: the search with a key, by which paths are merged.
//! 13. `fast/budget.rs`: lets a search give up. `fast/merge.rs` counts by frontiers on such a budget.
//! 14. `fast/fastest.rs`: picks that search, or the quicker *bitboard*.
//!
//! The bitboard:
//!
//! 15. `fast/bitboard.rs`: the search with its frontier in one word.
//! 16. `fast/room.rs`: finds all orientations that fit at once.
//! 17. `fast/holes.rs`: spots holes that no piece can fill.
//! 18. `fast/supplies.rs`: keeps all supplies in one word.
//! 19. `fast/tables.rs`: what the bitboard works out beforehand.
//!
//! Making the puzzle smaller before any search:
//!
//! 20. `fast/reasons.rs`, `fast/colours.rs` and `fast/balance.rs`: look for an obstacle.
//! 21. `fast/regions.rs`: splits the board into parts that do not touch.
//! 22. `fast/image.rs`: what one symmetry does to a piece.
//! 23. `fast/symmetry.rs`: keeps one of each class of symmetric tilings.
//!
//! Counting, listing and drawing:
//!
//! 24. `fast/exact.rs`: a tiling as an exact cover, which is another way to search.
//! 25. `fast/survey.rs`: estimates the size of a search, by which `fast/plan.rs` picks one.
//! 26. `fast/list.rs`: lists without entering a dead end twice.
//! 27. `fast/count.rs`: chooses how to count.
//! 28. `fast/sample.rs`: draws uniformly.
//!
//! Finding one tiling, also of a board that is too wide to count:
//!
//! 29. `fast/bands.rs`: cuts the board up.
//! 30. `fast/draft.rs` and `fast/local/`: cover it greedily, and mend the mistakes.
//! 31. `fast/restarts.rs`: tries again and again, where there are many different pieces.
//! 32. `fast/solve.rs`: lets those methods take turns. `fast/guide.rs` starts a list at its tiling.
//!
//! The rest. Here and in `fast/local/`, a folder's `mod.rs` gives the order of its files.
//!
//! 33. `fast/pack/`: finds the most pieces that fit.
//! 34. `fast/dominoes/`: for dominoes alone, matchings and a determinant take the search's place.
//! 35. `fast/worked_examples.rs`: tests the numbers in these files' explanations, and
//!     `fast/exact_tests.rs` the exact cover.

mod board;
mod colouring;
mod error;
mod fast;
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
