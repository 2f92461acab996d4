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
//! The *core* is the crate [`backtracking_core`]. Its *drivers* run the loop and the recursion of any
//! [`Search`](backtracking_core::Search). A *verb* is a method such as `count` or `solve`, and a
//! [`Shard`] is one part of a list that several runs share. Each `mod.rs` only lists its folder.
//!
//! [`Limits`] bound the time and the memory of a run. Code *reserves* memory from their *budget*
//! before it fills a large table, and the `Reservation` gives it back when it is dropped.
//!
//! 1. `textbook.rs`: the recursion, on plain letters.
//! 2. `board.rs`: a [`Board`] and its tiles.
//! 3. `word.rs`: a [`Word`] to look for.
//! 4. `rules.rs`: the [`Rules`] for tracing and scoring.
//! 5. `tiles.rs`: a board as those rules read it.
//! 6. `search.rs`: the recursion again, as a search that the core can run and record.
//! 7. `event.rs`: what each recorded step says.
//! 8. `boggle.rs`: [`Boggle`], the problem and its verbs. **A learner may stop here.**
//! 9. `dictionary.rs`: a [`Dictionary`] of many words.
//! 10. `entries.rs`: sorting those words, and keeping each once.
//! 11. `found.rs`: a word that was found, and a [`Score`].
//! 12. `solver.rs`: the [`Solver`], which runs a dictionary on a board.
//! 13. `letters/folding.rs`: when two letters are the same.
//! 14. `letters/hangul.rs` and `letters/parts.rs`: letters that several tiles spell together.
//! 15. `error.rs`: what can be wrong with the input.
//! 16. `input/word.rs` and `input/tile.rs`: reading one word, and one tile.
//! 17. `input/layout.rs` and `input/board.rs`: reading a board's rows, and the whole board.
//! 18. `input/boggle.rs`: reading `cats in ca/ts`.
//! 19. `input/word_list.rs` and `input/dictionary.rs`: reading the word on a line, and a word list.
//! 20. `fast/reach.rs`: where each prefix can end, if cells may be reused.
//! 21. `fast/cell_set.rs`: the sets of cells in that table, as bits.
//! 22. `fast/stock.rs`: whether the board has enough of each letter.
//! 23. `fast/guided.rs`: the search, steered by the table.
//! 24. `fast/count.rs`: counting paths without meeting them.
//! 25. `fast/trie.rs`: the dictionary as a tree of prefixes.
//! 26. `fast/prefixes.rs`: the walk of that tree, which finds every word.
//! 27. `fast/cell_bits.rs` and `fast/masks.rs`: a small board as bit masks.
//! 28. `fast/work_list.rs`: scoring such a board without recursion.
//! 29. `fast/compounds.rs`: when that way of scoring would miss a word.
//!
//! Making boards has a backtracking search of its own:
//!
//! 30. `making/dice.rs`, `input/dice.rs` and `making/alphabet.rs`: where letters come from.
//! 31. `making/rolling.rs`: random boards that are rich enough.
//! 32. `making/wanted.rs` and `making/frame.rs`: some words, and the cells to put them on.
//! 33. `making/narrowing.rs` and `making/placing.rs`: the search for a board that holds those words.
//! 34. `making/restarts.rs`: running that search in one order after another.
//! 35. `making/annealing.rs`: a local search for the richest board.
//! 36. `making/maker.rs`: [`BoardMaker`] and its verbs.

mod board;
mod boggle;
mod dictionary;
mod entries;
mod error;
mod event;
mod fast;
mod found;
mod input;
mod letters;
mod making;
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

/// The text of [`textbook`], which the player shows beside the search.
#[doc(hidden)]
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");

pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Random, Shard, Step, StepKind, Steps, Trace,
    Unproved, Want,
};
pub use board::{Board, MAX_CELLS, MAX_TILE_LETTERS, Tile};
pub use boggle::Boggle;
pub use dictionary::Dictionary;
pub use entries::MAX_LETTERS;
pub use error::{ErrorKind, WarningKind};
pub use event::Event;
pub use found::{FoundWord, Score};
pub use input::LayoutKind;
pub use letters::folding::{Accents, ReadOptions};
pub use making::{BoardMaker, Dice, MAX_PLACED_LETTERS, Richness};
pub use puzzle_input::{ErrorKind as InputErrorKind, Grid, InputError, Place, Warning};
pub use rules::{Neighbours, Rules};
pub use solver::Solver;
pub use word::{MAX_WORD_LETTERS, Word};
