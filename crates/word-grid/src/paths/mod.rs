//! The paths that spell one word.

mod cell_set;
mod count;
pub(crate) mod guided;
pub(crate) mod reach;
mod stock;
