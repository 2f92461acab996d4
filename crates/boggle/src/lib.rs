//! Words on a Boggle board: one word and its path, or every word of a dictionary and the score.
//!
//! The [`textbook`] search tries each cell for the first letter, then each unused neighbour for the
//! next. It finds YES on the example in three steps, but on a 6 by 6 board of A's it tries billions
//! of paths before it admits that there is no AAAAAAAAAAAAAAAAB.
//!
//! The insight is to drop the hard rule first. If cells could be reused, the cells at which a prefix
//! can end would follow from those of the prefix before, all at once, in a few operations on bit sets.
//! That refuses most words with no search, and steers the search for the rest. A dictionary is a
//! tree of prefixes, so one refusal covers every word below it.
//!
//! ```
//! use boggle::{Accents, Board, Dictionary, Limits, Rules, Solver, Word};
//!
//! let (rules, limits) = (Rules::default(), Limits::default());
//! let path = Board::example().find(&Word::new("YES", Accents::Kept)?, &rules, &limits)?;
//! assert_eq!(path, Some(vec![(2, 2), (1, 3), (0, 4)]));
//!
//! let dictionary = Dictionary::new(["cat", "act", "tact", "at"], Accents::Kept)?;
//! let found = Solver::new(&dictionary, rules).list(&Board::parse("ca/t.")?, &limits)?;
//! assert_eq!(found.iter().map(|found| &found.word).collect::<Vec<_>>(), ["act", "cat"]);
//! # Ok::<(), boggle::InputError>(())
//! ```
//!
//! The cargo feature `english` adds a built-in word list, as `Dictionary::english`.

mod board;
mod boggle;
mod deprecated;
mod dictionary;
mod error;
mod event;
mod fast;
mod found;
mod input;
mod rules;
mod search;
mod solver;
mod tiles;
mod word;

/// The plain recursion, to read first. It has no limits, and the tests use it as their oracle.
///
/// ````
#[doc = include_str!("textbook.rs")]
/// ````
pub mod textbook;

pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Shard, Step, StepKind, Trace,
};
pub use board::{Board, MAX_CELLS, MAX_TILE_LETTERS, Tile};
pub use boggle::Boggle;
#[allow(deprecated)]
pub use deprecated::Found;
pub use dictionary::{Dictionary, MAX_LETTERS};
pub use error::{ErrorKind, WarningKind};
pub use event::Event;
pub use found::{FoundWord, Score};
pub use puzzle_input::{ErrorKind as InputErrorKind, Grid, InputError, Place, Warning};
pub use rules::{Neighbours, Rules};
pub use solver::Solver;
pub use word::{Accents, MAX_WORD_LETTERS, Word};
