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
//! let solution = Hanoi::example().solve(&Limits::default())?;
//! let moves: Vec<_> = solution.moves().map(|step| (step.from, step.to)).collect();
//! assert_eq!(moves, [(1, 3), (1, 2), (3, 2), (1, 3), (2, 1), (2, 3), (1, 3)]);
//!
//! let solution = Hanoi::tower(100)?.solve(&Limits::default())?;
//! let middle = solution.count() / 2u32;
//! assert_eq!(solution.moves_from(&middle, &Limits::default())?.next().unwrap().disk, 100);
//! # Ok::<(), hanoi::InputError>(())
//! ```
//!
//! # Reading order
//!
//! Words such as *verb* and *meter* are in the [glossary](backtracking_core#glossary).
//!
//! 1. `textbook.rs`: the recursion as it is written on the board.
//! 2. `rule.rs`: a [`Move`], and the [`Rule`] that allows it. `position.rs`: where the disks are.
//! 3. `leg.rs`: a call of the recursion as data.
//! 4. `search.rs`: the textbook's recursion on those calls, for every rule and number of pegs.
//! 5. `hanoi.rs`: the puzzle, and which method solves what. `solution.rs`: a plan of calls.
//! 6. `event.rs` and `explain.rs`: recording each step. **A learner may stop here.**
//! 7. `fast/skip.rs`: reaching any move at once. `fast/runs.rs`: moves in runs that repeat.
//! 8. `fast/frame_stewart.rs`: the best split of a tower on more than three pegs.
//! 9. `fast/lengths.rs`: how many moves a call makes.
//! 10. `fast/three_pegs.rs`: any position to any other on three free pegs.
//! 11. `fast/calls.rs`: how many calls the recursion makes.
//! 12. `fast/breadth_first.rs`: the search where no formula helps, on the positions of
//!     `fast/packed.rs`. `fast/reaching.rs` records its steps.
//! 13. `input.rs` and `error.rs`: reading puzzles from text.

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

/// The plain recursion, to read first. It has no limits, and the tests compare the rest with it.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

/// The text of [`textbook`], which the player shows beside the search.
#[doc(hidden)]
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");

pub use self::hanoi::Hanoi;
pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Shard, Step, StepKind, Steps, Trace, Want,
};
pub use error::ErrorKind;
pub use event::{Event, Purpose};
pub use fast::breadth_first::MAX_SEARCH_POSITIONS;
pub use fast::runs::Run;
pub use position::{MAX_DISKS, Position};
pub use puzzle_input::{ErrorKind as InputErrorKind, InputError, Place};
pub use rule::{Move, Rule};
pub use solution::Solution;
