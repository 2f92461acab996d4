//! The steps of a packing. `puzzle/pack.rs` says when each is taken.
//!
//! 1. `complete.rs`: the search by branch and bound.
//! 2. `bounds.rs` and `signs.rs`: weights on the cells, which show that no more pieces fit.
//! 3. `window.rs`: packs a few cells.
//! 4. `blocks.rs` and `repair.rs`: pack a wide board, one such window at a time.

pub(crate) mod blocks;
pub(crate) mod bounds;
pub(crate) mod complete;
pub(crate) mod repair;
pub(crate) mod signs;
mod window;
