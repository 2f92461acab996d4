//! Reads text as people save it, and says where it is wrong.
//!
//! [`decode`] turns a file's bytes into text, [`lines`] cuts that into [`Span`]s which remember
//! their place, and a [`GridReader`] finds the rows and cells of a [`Grid`]. A [`Drawing`] is such a
//! grid with one sign in each cell. A [`table`] is rows of named things, as a spreadsheet saves them.
//! Every fault is an [`InputError`], and so is every doubt about what was meant: see [`settle`].
//!
//! ```
//! let line = puzzle_input::lines("3 6\r\n9 x").last().unwrap();
//! let error = line.words().last().unwrap().number::<u32>("an hour").unwrap_err();
//! assert_eq!(error.to_string(), "2:3: expected an hour, found `x`");
//! ```
//!
//! # Reading order
//!
//! 1. `span.rs`: a part of a line that remembers its place.
//! 2. `error.rs` and `kind.rs`: errors and warnings, and what they can be about.
//! 3. `grid.rs`: a rectangle of cells. **That is enough for most readers, and you may stop here.**
//! 4. `text.rs`: bytes to text.
//! 5. `title.rs`: passes over a title. `decimal.rs`: numbers that add exactly. `amount.rs`: the
//!    same, as prices are written.
//! 6. `layout/`: text to a grid. Its `mod.rs` gives the order of its files.
//! 7. `table/`: text to a table. Its `mod.rs` gives the rules, and the order of its files.

mod amount;
mod decimal;
mod error;
mod grid;
mod kind;
mod layout;
mod span;
pub mod table;
mod text;
mod title;

pub use amount::{Amounts, ThreeDigits};
pub use backtracking_core::{Detail, LimitError, Wording};
pub use decimal::Decimal;
pub use error::{InputError, Place, Warning, settle};
pub use grid::Grid;
pub use kind::{ErrorKind, WarningKind};
pub use layout::{Drawing, GridReader, Legend, Sign, unbracketed};
pub use span::{Span, excerpt, lines};
pub use text::{Decoder, decode, fold};
pub use title::below_title;
