//! The one test binary of this crate.

mod friends;
mod histories;
mod names;
