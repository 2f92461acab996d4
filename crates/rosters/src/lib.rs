//! The engine that reads the files of the `picnic` crate. It gives back plain names, and pairs of
//! their numbers. A text that could be meant in two ways is refused, and never guessed at.
//!
//! | The text holds | It is read as |
//! | --- | --- |
//! | rows of a person and their friends, or a matrix of marks | [`Friends`] |
//! | one name a line | a [`Roster`] |
//! | rows of two names and a number, or a matrix of numbers | [`Weights`] |
//! | past meetings, printed or typed | a [`History`] |
//!
//! ```
//! use rosters::{Friends, History, ReadOptions};
//!
//! let (friends, _notes) = Friends::read("Ann, Bo, Cy\nCy, Di", &ReadOptions::default())?;
//! assert_eq!(friends.names, ["Ann", "Bo", "Cy", "Di"]);
//! assert_eq!(friends.pairs, [(0, 1), (0, 2), (2, 3)]);
//!
//! let history = History::read("Week 1: Di and Bo", &friends.names, false)?;
//! assert_eq!(history.pairs, [((3, 1), 1)]);
//! # Ok::<(), rosters::InputError>(())
//! ```
//!
//! # Reading order
//!
//! 1. `options.rs`, `error.rs` and `warning.rs`: what the user says of a text, and what can be
//!    wrong or odd in it.
//! 2. `people.rs` gives names their numbers, and `sign.rs` reads marks and numbers.
//! 3. `friends.rs` reads a text as `list.rs` or as `matrix.rs` does. `several.rs` splits a cell.
//! 4. `doubts.rs` and `columns.rs`: rows and columns of a list that may not be people.
//! 5. `roster.rs` and `weights.rs`: a list of names, and pairs with their scores. `teams.rs` serves the first.
//! 6. `history/`: a file of past meetings. Its `mod.rs` gives the order of its files.

mod columns;
mod doubts;
mod error;
mod friends;
mod history;
mod list;
mod matrix;
mod options;
mod people;
mod roster;
mod several;
mod sign;
mod teams;
mod warning;
mod weights;

pub use error::ErrorKind;
pub use friends::{Friends, MAX_FRIENDSHIPS, MAX_PEOPLE};
pub use history::History;
pub use options::ReadOptions;
pub use puzzle_input::{Decimal as Weight, InputError, Warning};
pub use roster::Roster;
pub use warning::{ColumnKind, WarningKind};
pub use weights::Weights;
