//! The one test binary of this crate.

mod clubs;
mod deprecated;
mod kinds;
mod pairings;
mod reading;
mod snapshot;
mod text;
