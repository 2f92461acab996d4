//! The engine below the `boggle` crate: boards of letters in any script, the paths of a word on
//! them, dictionaries and their scores, and making boards.
//!
//! `boggle` re-exports what a program needs, and so the examples here use that name.
//!
//! ```
//! use word_grid::{Board, Dictionary, Limits, Rules, Solver};
//!
//! let board: Board = "ca/ts".parse()?;
//! let dictionary: Dictionary = "cat\nact\ntact".parse()?;
//! let score = Solver::new(&dictionary, Rules::default()).score(&board, &Limits::default())?;
//! assert_eq!(score.words, 2);
//! # Ok::<(), word_grid::InputError>(())
//! ```
//!
//! # Reading order
//!
//! Read `boggle` first. Words such as *driver* and *budget* are in the
//! [glossary](backtracking_core#glossary).
//!
//! 1. `board.rs`, `word.rs` and `rules.rs`: what a question is made of. `tiles.rs`: a board as the
//!    rules read it. `event.rs`: what a step of a trace says.
//! 2. `paths/`, for one word. `reach.rs`: where each prefix can end, if cells may be reused, with
//!    the sets of `cell_set.rs` and the letters of `stock.rs`. `guided.rs`: the search that this
//!    table steers. `count.rs`: counting paths without meeting them.
//! 3. `dictionary.rs` and `entries.rs`: many words, sorted and each kept once. `sieve.rs`: only
//!    those for one board. `solver.rs` runs them on a board, and `found.rs` has its results.
//! 4. `scoring/`. `trie.rs`: the tree of prefixes. `prefixes.rs`: its walk, which finds every word.
//!    `cell_bits.rs`, `masks.rs` and `work_list.rs`: scoring a small board without recursion.
//!    `compounds.rs`: when that would miss a word.
//! 5. `making/`, which ends in `maker.rs`.
//!    - `dice.rs`, `alphabet.rs` and `rolling.rs`: random boards that are rich enough.
//!    - `wanted.rs`, `frame.rs`, `narrowing.rs`, `placing.rs` and `restarts.rs`: the backtracking
//!      search for a board that holds some words.
//!    - `annealing.rs`: a local search for the richest board.
//! 6. `letters/`. `folding.rs`: when two letters are the same. `hangul.rs` and `parts.rs`: letters
//!    that several tiles spell together. `english.rs`: whether a list is English.
//! 7. `input/` and `error.rs`: reading words, tiles, boards, dice and word lists.

mod board;
mod dictionary;
mod entries;
mod error;
mod event;
mod found;
mod input;
mod letters;
mod making;
mod paths;
mod rules;
mod scoring;
mod sieve;
mod solver;
mod tiles;
mod word;

pub use backtracking_core::{LimitError, Limits, Random};
pub use board::{Board, MAX_CELLS, MAX_TILE_LETTERS, Tile};
pub use dictionary::Dictionary;
pub use entries::MAX_LETTERS;
pub use error::{ErrorKind, WarningKind};
pub use event::Event;
pub use found::{FoundWord, Score};
pub use input::{LayoutKind, read_word_in_board};
pub use letters::folding::{Accents, ReadOptions};
pub use letters::parts::Part;
pub use making::{BoardMaker, Dice, MAX_PLACED_LETTERS, Richness};
pub use paths::guided::Guided;
pub use paths::reach::Reach;
pub use puzzle_input::{ErrorKind as InputErrorKind, InputError, Warning};
pub use rules::{Neighbours, Rules};
pub use solver::Solver;
pub use tiles::Tiles;
pub use word::{MAX_WORD_LETTERS, Word};
