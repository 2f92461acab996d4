//! The one place where a request becomes a result. It reads no file and knows no terminal, so the
//! command and a browser can both stand on it.
//!
//! A [`Request`] holds all its input as text. Its [`Answer`]s and [`Note`]s go to a [`Listener`] as
//! they are found. They are data, and can write themselves as English or JSON.
//!
//! ```
//! use requests::{Answer, Format, Limits, Listener, Note, Request, Text, picnic};
//!
//! struct Printed(Vec<u8>);
//!
//! impl Listener for Printed {
//!     fn answer(&mut self, answer: Answer<'_>, limits: &Limits) -> requests::Result {
//!         answer.write(Format::Json, limits, &mut self.0)
//!     }
//!     fn note(&mut self, _: Note) {}
//! }
//!
//! let text = Text::new("class.csv", "Ann, Bo, Cy\nDi, Bo, Cy");
//! let people = picnic::People::Listed { text, options: Default::default() };
//! let verb = picnic::Verb::Count;
//! let request = Request::Picnic(picnic::Request { people, except: vec![], odd: None, verb });
//!
//! let mut printed = Printed(Vec::new());
//! request.answer(&Limits::default(), &mut printed)?;
//! assert_eq!(printed.0, b"{\"count\":\"2\"}\n");
//! # Ok::<(), requests::Error>(())
//! ```
//!
//! This crate is the inside of the command, and its items change with the command's options. For
//! an interface that stays, use the problems' own crates.
//!
//! # Reading order
//!
//! 1. `listener.rs`, `answer/`, `note.rs` and `error.rs`: what can come of a request.
//! 2. `text.rs` and `location.rs`: an input, and a place in it. `values.rs`: numbers and ranges.
//! 3. `problems/hanoi.rs`: one problem's request, and how it is answered. The others in `problems/`
//!    are alike. `listing.rs`: which results of a list are wanted.
//! 4. `lesson/`: from a search's steps to an [`Explanation`].
//! 5. `wording/`: answers as English or JSON. Start with `text.rs` and `json.rs`.

mod answer;
mod error;
mod lesson;
mod listener;
mod listing;
mod location;
mod note;
mod problems;
mod text;
pub mod values;
mod wording;

pub use answer::{
    Answer, Explanation, Finding, Moves, Reading, Remark, Selections, Task, TilingAs,
};
pub use backtracking_core::{Limits, Want};
pub use error::{Error, ErrorKind, Result};
pub use lesson::{Extras, Lesson, Rule, Watching};
pub use listener::Listener;
pub use listing::{Cut, Sampling};
pub use location::Location;
pub use note::Note;
pub use problems::{
    Request, board_cover, boggle, boggle_boards, clock_sync, hanoi, picnic, selection,
};
pub use text::Text;
pub use wording::{
    English, Format, Line, Words, counted, mark_for_spreadsheet, spreadsheet_cell, step_line,
};
