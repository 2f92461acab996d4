//! Works on a wide board through small windows, each of which is searched on its own.
//!
//! 1. `draft.rs`: a partial tiling, whose pieces can be lifted in any order.
//! 2. `window.rs`: covers a few of its empty cells, or proves that they cannot be.
//! 3. `front.rs`: covers greedily, and mends each mistake with a window.
//! 4. `plans.rs`: steers that towards a whole tiling, with the right supplies.
//! 5. `pockets.rs`: uses it to find a place that no tiling can cover.

mod draft;
mod front;
mod plans;
mod pockets;
#[cfg(test)]
mod tests;
mod window;

pub(super) use draft::Draft;
pub(super) use plans::Attempts;
pub(super) use pockets::find_pocket;
