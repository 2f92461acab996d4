//! The one test binary of this crate.

mod clubs;
mod histories;
mod kinds;
mod pairings;
mod snapshot;
#[path = "../../../../snapshots/src/libraries/picnic.rs"]
mod text;
