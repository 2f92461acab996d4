//! Draws the seven problems: in a terminal, as SVG, and as a page on which to step through a search.
//!
//! Names, items and tiles are users' text. They are escaped wherever they are written.

mod page;
pub mod svg;
pub mod terminal;

use backtracking_core::LimitError;
pub use page::{Scene, page};

/// The most cells, people, friendships, items or disks in an SVG file or a page.
pub const MAX_DRAWN: usize = 40_000;

fn check_drawn(things: usize) -> Result<(), LimitError> {
    LimitError::check_size(things, MAX_DRAWN, "things in a picture")
}

/// Light colours that dark letters can be read on, as red, green and blue.
const PALETTE: [(u8, u8, u8); 13] = [
    (255, 179, 138),
    (141, 203, 255),
    (163, 224, 150),
    (255, 226, 122),
    (211, 178, 255),
    (125, 224, 214),
    (255, 168, 200),
    (206, 214, 120),
    (176, 190, 255),
    (232, 196, 160),
    (190, 232, 245),
    (255, 146, 138),
    (206, 206, 214),
];
