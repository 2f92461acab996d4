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
//! A *verb* is a method such as `count` or `solve`, and a [`Shard`] is one part of a list that
//! several runs share. [`Limits`] bound the time and the memory of a run: a long loop *ticks* their
//! *meter*, which fails when time is up. `fast/mod.rs` only lists its folder.
//!
//! 1. `textbook.rs`: the recursion as it is written on the board.
//! 2. `rule.rs`: a [`Move`], and the [`Rule`] that says which moves are allowed.
//! 3. `leg.rs`: a call of the recursion as data.
//! 4. `search.rs`: the textbook's recursion on those calls, for every rule and number of pegs.
//! 5. `position.rs`: where the disks are.
//! 6. `hanoi.rs`: the puzzle, what can be asked of it, and which method solves what.
//! 7. `solution.rs`: a plan of calls, and what can be asked of it.
//! 8. `event.rs`: what a step of a trace says.
//! 9. `explain.rs`: the recursion again, recording each step. **A learner may stop here.**
//! 10. `error.rs`: what can be wrong with a puzzle.
//! 11. `input/mod.rs`: reading puzzles from text.
//! 12. `fast/skip.rs`: reaching any move without making the ones before it.
//! 13. `fast/frame_stewart.rs`: the best split of a tower on more than three pegs.
//! 14. `fast/lengths.rs`: how many moves a call makes.
//! 15. `fast/three_pegs.rs`: any position to any position on three pegs, under the free rule.
//! 16. `fast/calls.rs`: how many calls the recursion makes.
//! 17. `fast/runs.rs`: moves in runs that repeat, for printing.
//! 18. `fast/packed.rs`: a position in two machine words.
//! 19. `fast/breadth_first.rs`: the search for positions that no formula covers.
//! 20. `fast/reaching.rs`: that search, recording each step.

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
