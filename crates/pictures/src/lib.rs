//! Draws the seven problems: in a terminal, as SVG, and as a page on which to step through a search.
//!
//! Names, items and tiles are users' text. In SVG and on the page they are *escaped*: written so
//! that they cannot be taken for markup.
//!
//! # Reading order
//!
//! 1. `layers.rs`: laying the layers of a box side by side.
//! 2. `palette.rs`: the colours, and which piece of a tiling gets which.
//! 3. `terminal.rs`: pictures made of text.
//! 4. `svg/canvas.rs`: the shapes that an SVG picture is made of.
//! 5. `svg/path.rs`, `svg/pairing.rs`, `svg/pegs.rs`, `svg/dials.rs` and `svg/lights.rs`: one picture each.
//! 6. `svg/tiling.rs`: a tiling and its legend as SVG.
//! 7. `scene.rs`, `sketch.rs` and `recording.rs`: a puzzle and its search as JSON. `page.rs` hands that
//!    to the modules in this crate's `player` folder.
//! 8. `listings/`: the recursive functions that the page shows, and the line that each step marks.

mod layers;
#[doc(hidden)]
pub mod listings;
mod page;
mod palette;
#[doc(hidden)]
pub mod recording;
mod scene;
#[doc(hidden)]
pub mod sketch;
pub mod svg;
pub mod terminal;

use backtracking_core::LimitError;
pub use page::page;
pub use scene::Scene;

/// The most cells, people, friendships, items or disks in an SVG file or a page.
pub const MAX_DRAWN: usize = 40_000;

/// Refuses a picture before any work is spent on it.
///
/// # Errors
/// If it would hold more than [`MAX_DRAWN`] things.
pub fn check_drawn(things: usize) -> Result<(), LimitError> {
    LimitError::check_size(things, MAX_DRAWN, "things in a picture")
}
