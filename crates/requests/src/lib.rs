//! The one place where a request becomes a result.

mod error;
mod location;

pub use error::{Error, ErrorKind, Result};
pub use location::Location;
