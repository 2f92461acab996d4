//! Results as SVG files, of at most [`MAX_DRAWN`](crate::MAX_DRAWN) things.
//!
//! A later shape covers an earlier one, so each picture is drawn from the back to the front. No
//! font is measured: the width of a text is estimated from the columns it takes in a terminal.

mod canvas;
mod dials;
mod lights;
mod pairing;
mod path;
mod pegs;
mod tiling;

pub use dials::dials;
pub use lights::lights;
pub use pairing::pairing;
pub use path::path;
pub use pegs::pegs;
pub use tiling::tiling;
