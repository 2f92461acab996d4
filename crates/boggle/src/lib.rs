//! Words on a Boggle board: the paths of one word, or every word of a dictionary and the score.
//! A [`BoardMaker`] makes boards: random ones, one that holds given words, or a very rich one.
//!
//! A word is on the board if a path spells it, stepping from cell to neighbouring cell and using
//! none twice. Here is the example, and the path of YES:
//!
//! ```text
//! N N N N S      . . . . 3
//! N E E E N      . . . 2 .
//! N E Y E N      . . 1 . .
//! N E E E N      . . . . .
//! N N N N N      . . . . .
//! ```
//!
//! The [`textbook`] search tries each cell for the first letter, then each unused neighbour for the
//! next. From the Y it goes to the E above and to the left, finds no S beside that, and takes the
//! step back. The third E that it tries has the S beside it. But on a 6 by 6 board of A's, it tries
//! billions of paths before it admits that there is no AAAAAAAAAAAAAAAAB.
//!
//! The insight is to drop the hard rule first. If cells could be reused, the cells at which a prefix
//! can end would follow from those of the prefix before, all at once, in a few operations on bit sets.
//! That refuses most words with no search, and steers the search for the rest. A dictionary is a
//! tree of prefixes, so one refusal covers every word below it.
//!
//! ```
//! use boggle::{Boggle, Dictionary, Limits, Rules, Solver};
//!
//! let limits = Limits::default();
//! assert_eq!(Boggle::example().solve(&limits)?, Some(vec![(2, 2), (1, 3), (0, 4)]));
//!
//! let boggle: Boggle = "cats in ca/ts".parse()?;
//! assert_eq!(boggle.count(&limits)?, 1u32.into());
//!
//! let dictionary: Dictionary = "cat\nact\ntact\nat".parse()?;
//! let found = Solver::new(&dictionary, Rules::default()).list(boggle.board(), &limits)?;
//! let words: Vec<_> = found.into_iter().map(|found| found.word).collect();
//! assert_eq!(words, ["act", "cat"]);
//! # Ok::<(), boggle::InputError>(())
//! ```
//!
//! The cargo feature `english` adds a built-in word list, as `Dictionary::english`.
//!
//! # Reading order
//!
//! Words such as *driver* and *verb* are in the [glossary](backtracking_core#glossary).
//!
//! 1. `textbook.rs`: the recursion, on plain letters.
//! 2. `search.rs`: the recursion again, as a search that the core can run and record.
//! 3. `boggle.rs`: [`Boggle`], the problem and its verbs. **A learner may stop here.**
//!
//! Boards, letters and dictionaries are in the crate [`word_grid`]. Go on there for the table of
//! prefixes, for scoring, and for the search that makes a board.

mod boggle;
mod search;

/// The plain recursion, to read first. It has no limits, and the tests compare the rest with it.
///
/// ````
#[doc = include_str!("textbook.rs")]
/// ````
pub mod textbook;

/// The text of [`textbook`], which the player shows beside the search.
#[doc(hidden)]
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");

pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Random, Shard, Step, StepKind, Steps, Trace,
    Unproved, Want,
};
pub use boggle::Boggle;
pub use puzzle_input::{ErrorKind as InputErrorKind, Grid, InputError, Place, Warning};
#[doc(inline)]
pub use word_grid::{
    Accents, Board, BoardMaker, Dice, Dictionary, ErrorKind, Event, FoundWord, LayoutKind,
    MAX_CELLS, MAX_LETTERS, MAX_PLACED_LETTERS, MAX_TILE_LETTERS, MAX_WORD_LETTERS, Neighbours,
    ReadOptions, Richness, Rules, Score, Solver, Tile, WarningKind, Word,
};
