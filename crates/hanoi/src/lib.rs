//! The Tower of Hanoi, from any position to any position, on 3 to 9 pegs.
//!
//! The [`textbook`] recursion moves the smaller tower aside, moves the largest disk, and moves the
//! tower back. For 3 disks that is 3 + 1 + 3 = 7 moves, and for 64 it is more than anyone can list.
//!
//! The insight is that a call's length is known before it runs. To reach move 6 of those 7, pass
//! over the first call (3 moves) and the largest disk (1), and ask the second call for its move 2.
//! So a [`Solution`] is a short plan of calls that are opened only when needed, and any move or
//! position comes in one step per disk. Only positions that no formula covers need a search.
//!
//! ```
//! use hanoi::{Limits, Hanoi};
//!
//! let solution = Hanoi::tower(3)?.solve(&Limits::default())?;
//! let moves: Vec<_> = solution.moves().map(|step| (step.from, step.to)).collect();
//! assert_eq!(moves, [(1, 3), (1, 2), (3, 2), (1, 3), (2, 1), (2, 3), (1, 3)]);
//!
//! let solution = Hanoi::tower(100)?.solve(&Limits::default())?;
//! let middle = solution.count() / 2u32;
//! assert_eq!(solution.moves_from(&middle, &Limits::default())?.next().unwrap().disk, 100);
//! # Ok::<(), hanoi::InputError>(())
//! ```

mod deprecated;
mod error;
mod event;
mod explain;
mod fast;
mod hanoi;
mod input;
mod leg;
mod position;
mod rule;
mod search;
mod solution;

/// The plain recursion, to read first. It has no limits, and the tests use it as their oracle.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

pub use self::hanoi::Hanoi;
pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Shard, Step, StepKind, Trace,
};
#[allow(deprecated)]
pub use deprecated::Puzzle;
pub use error::ErrorKind;
pub use event::{Event, Purpose};
pub use fast::breadth_first::MAX_SEARCH_POSITIONS;
pub use fast::runs::Run;
pub use position::{MAX_DISKS, Position};
pub use puzzle_input::{ErrorKind as InputErrorKind, InputError, Place};
pub use rule::{Move, Rule};
pub use solution::Solution;
