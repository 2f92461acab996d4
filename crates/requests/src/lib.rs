//! The one place where a request becomes a result.

mod answer;
mod error;
mod listener;
mod listing;
mod location;
mod note;
mod text;
mod wording;

pub use answer::{Answer, Explanation, Moves, Remark, Selections, Task, TilingAs};
pub use backtracking_core::Limits;
pub use error::{Error, ErrorKind, Result};
pub use listener::Listener;
pub use listing::{Cut, Sampling};
pub use location::Location;
pub use note::Note;
pub use text::Text;
pub use wording::{Format, counted, step_line};
