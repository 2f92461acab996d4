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
//! The *core* is the crate [`backtracking_core`]. Its *drivers* run the loop and the recursion of any
//! [`Search`](backtracking_core::Search). A *verb* is a method such as `count` or `solve`, and a
//! [`Shard`] is one part of a list that several runs share. A cell that no piece covers is *bare*.
//!
//! 1. `textbook.rs`: the recursion, for L-trominoes.
//! 2. `board.rs` and `space.rs`: the cells to be covered, and the box that they lie in.
//! 3. `motion.rs` and `shape.rs`: a piece's cells, and how to turn and flip them.
//! 4. `kind.rs`: a piece with all its orientations, and its *supply*, the number of copies to use.
//! 5. `search.rs`: the recursion again, for any pieces. **A learner may stop here.**
//! 6. `cover.rs`: [`BoardCover`], the problem and its verbs. `packing.rs` is a second
//!    lesson: the most pieces that fit, by branch and bound.
//! 7. `piece.rs`, `pieces.rs` and `placed.rs`: pictures, how they become kinds, and pieces already placed.
//! 8. `tiling.rs`: an answer. `lettering.rs`: the letters that show it.
//! 9. `names.rs`: how a cell or a piece is referred to. `stock.rs`: a kind, as users see it.
//! 10. `event.rs`: what a step of the search says.
//! 11. `obstacle.rs` and `colouring.rs`: the simple reasons for having no tiling.
//! 12. `error.rs`: what can be wrong with the input.
//! 13. `input/board_file.rs`: reads a board.
//! 14. `input/piece_file.rs` and `input/layers.rs`: read pictures of pieces.
//! 15. `input/heading.rs`: reads the name and supply above a picture.
//! 16. `input/built_in.rs`: the named sets of pieces.
//!
//! All the rest is for speed. The first group holds the insight above:
//!
//! 18. `fast/layout.rs`: numbers the cells, so that a piece is a list of offsets.
//! 19. `fast/bits.rs`: small sets as words.
//! 20. `fast/frontier.rs`: the search with a key, by which paths are merged.
//! 21. `fast/budget.rs`: lets a search give up. `fast/merge.rs` counts by frontiers on such a budget.
//! 22. `fast/fastest.rs`: picks that search, or the quicker *bitboard*.
//!
//! The bitboard:
//!
//! 23. `fast/bitboard.rs`: the search with its frontier in one word.
//! 24. `fast/room.rs`: finds all orientations that fit at once.
//! 25. `fast/holes.rs`: spots holes that no piece can fill.
//! 26. `fast/supplies.rs`: keeps all supplies in one word.
//! 27. `fast/tables.rs`: what the bitboard works out beforehand.
//!
//! Making the puzzle smaller before any search:
//!
//! 28. `fast/reasons.rs`, `fast/colours.rs` and `fast/balance.rs`: look for an obstacle.
//! 29. `fast/regions.rs`: splits the board into parts that do not touch.
//! 30. `fast/image.rs`: what one symmetry does to a piece.
//! 31. `fast/symmetry.rs`: keeps one of each class of symmetric tilings.
//!
//! Counting, listing and drawing:
//!
//! 32. `fast/exact.rs`: a tiling as an exact cover, which is another way to search.
//! 33. `fast/survey.rs`: estimates the size of a search, by which `fast/plan.rs` picks one.
//! 34. `fast/list.rs`: lists without entering a dead end twice.
//! 35. `fast/count.rs`: chooses how to count.
//! 36. `fast/sample.rs`: draws uniformly.
//!
//! Finding one tiling, also of a board that is too wide to count:
//!
//! 37. `fast/bands.rs`: cuts the board up.
//! 38. `fast/draft.rs` and `fast/local/`: cover it greedily, and mend the mistakes.
//! 39. `fast/restarts.rs`: tries again and again, where there are many different pieces.
//! 40. `fast/solve.rs`: lets those methods take turns. `fast/guide.rs` starts a list at its tiling.
//!
//! The rest. Here and in `fast/local/`, a folder's `mod.rs` gives the order of its files.
//!
//! 41. `fast/pack/`: finds the most pieces that fit.
//! 42. `fast/dominoes/`: for dominoes alone, matchings and a determinant take the search's place.
//! 43. `fast/worked_examples.rs`: tests the numbers in these files' explanations, and
//!     `fast/exact_tests.rs` the exact cover.

mod board;
mod colouring;
mod cover;
mod error;
mod event;
mod fast;
mod input;
mod kind;
mod lettering;
mod motion;
mod names;
mod obstacle;
mod packing;
mod piece;
mod pieces;
mod placed;
mod search;
mod shape;
mod space;
mod stock;
mod tiling;

/// The plain recursion, to read first. It has no limits, and the tests use it as their oracle.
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
pub use board::{Board, MAX_CELLS};
pub use colouring::Colouring;
pub use cover::BoardCover;
pub use error::{ErrorKind, WarningKind};
pub use event::Event;
pub use input::ReadOptions;
pub use names::{Coordinates, PieceName};
pub use obstacle::Obstacle;
pub use piece::{MAX_PIECE_CELLS, Piece};
pub use pieces::{MAX_PIECES, Pieces};
pub use puzzle_input::{
    ErrorKind as InputErrorKind, Grid, InputError, Place, Warning, WarningKind as InputWarningKind,
};
pub use stock::Stock;
pub use tiling::{Cell, Tiling};
