//! Draws the seven problems: in a terminal, as SVG, and as a page on which to step through a search.
//!
//! Names, items and tiles are users' text. They are escaped wherever they are written.

mod layers;
mod page;
mod palette;
pub mod svg;
pub mod terminal;

use backtracking_core::LimitError;
pub use page::{Scene, page};

/// The most cells, people, friendships, items or disks in an SVG file or a page.
pub const MAX_DRAWN: usize = 40_000;

/// Refuses a picture before any work is spent on it.
///
/// # Errors
/// If it would hold more than [`MAX_DRAWN`] things.
pub fn check_drawn(things: usize) -> Result<(), LimitError> {
    LimitError::check_size(things, MAX_DRAWN, "things in a picture")
}
