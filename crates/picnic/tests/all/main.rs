//! The one test binary of this crate.

mod pairings;
mod snapshot;
mod text;
