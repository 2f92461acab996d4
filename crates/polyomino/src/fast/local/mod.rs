//! Works on a wide board through small windows, each of which is searched on its own.
//!
//! The pieces lie in a `fast/draft.rs`, from which they can be lifted in any order.
//!
//! 1. `window.rs`: covers a few empty cells, or proves that they cannot be.
//! 2. `front.rs`: covers greedily, and mends each mistake with a window.
//! 3. `plans.rs`: steers that towards a whole tiling, with the right supplies.
//! 4. `pockets.rs`: uses it to find a place that no tiling can cover.

mod front;
mod plans;
mod pockets;
#[cfg(test)]
mod tests;
mod window;

pub(crate) use plans::Attempts;
pub(crate) use pockets::find_pocket;
