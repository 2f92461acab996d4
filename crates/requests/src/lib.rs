//! The one place where a command line becomes results. It opens no file and knows no terminal, so the
//! command and a browser can both stand on it.
//!
//! A [`Request`] is a problem, a verb and its options, as clap parses them. It gets its files from a
//! [`Host`], and gives that each [`Answer`] and [`Note`] as it is found.
//!
//! ```
//! use requests::{Line, Request};
//! use clap::Parser;
//!
//! let line = Line::try_parse_from(["backtrack", "hanoi", "count", "10", "--json"])?;
//! assert!(matches!(line.request, Request::Hanoi(_)) && line.common.json);
//! # Ok::<(), clap::Error>(())
//! ```
//!
//! This crate is the inside of the command, and its items change with the command's options. For
//! an interface that stays, use the problems' own crates.
//!
//! # Reading order
//!
//! 1. `host.rs`, `answer.rs` and `error.rs`: what a request needs, and what can come of it.
//! 2. `problems/hanoi/`: one problem. `options.rs` declares its options, `mod.rs` handles them,
//!    `answers.rs` writes its results, `remarks.rs` has its notes, errors and advice, and
//!    `lesson.rs` what `explain` tells. The other folders in `problems/` are alike.
//! 3. `options.rs` and `values.rs`: the options that problems share, and their values.
//! 4. `text.rs` and `location.rs`: an input, and a place in it. `advice.rs`: the option that helps.
//! 5. `explain/`: from a search's steps to an [`Explanation`], as text, as JSON and for the player.

mod advice;
mod answer;
mod error;
mod explain;
mod host;
mod location;
mod options;
#[allow(missing_docs, reason = "the variants of its kinds are told by their own words")]
mod problems;
mod spreadsheet;
mod text;
pub mod values;
mod words;

pub use advice::Front;
pub use answer::{Answer, Count, Json, Stretch, Terminal};
pub use backtracking_core::Limits;
pub use error::{Error, Result};
#[cfg(feature = "judge")]
pub use explain::explain_case;
pub use explain::{Explaining, Explanation, Lesson, Watching, indent, words};
pub use host::{Host, Note, Parts, Purpose, Reading};
pub use location::Location;
pub use options::{Common, Seed, examples};
pub use problems::{Line, Request, board_cover, boggle, clock_sync, hanoi, picnic, selection};
pub use spreadsheet::{mark_for_spreadsheet, spreadsheet_cell};
pub use text::Text;
pub use words::{English, Words, counted};
