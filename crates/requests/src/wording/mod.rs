//! Writes answers as English or as JSON.

mod explanation;
mod format;
mod json;
mod lines;
mod moves;
mod plural;
mod recording;
mod rules;
mod selections;
mod table;
mod text;
mod words;

use std::io::Write;

use backtracking_core::Limits;
pub use explanation::{Line, step_line};
pub use format::Format;
pub use plural::counted;
pub use table::{mark_for_spreadsheet, spreadsheet_cell};
pub(crate) use text::presses_text;
pub use words::{English, Words};

use crate::{Answer, Result};

impl Answer<'_> {
    /// Writes this answer, as whole lines.
    ///
    /// # Errors
    /// If `out` fails, or a limit is reached in a long list.
    pub fn write(&self, format: Format, limits: &Limits, out: &mut dyn Write) -> Result {
        match format {
            Format::Text => text::write(self, limits, out),
            Format::Json => json::write(self, limits, out),
        }
    }
}
