//! Released names that have a better one.

use crate::Picnic;

/// Another name for [`Picnic`].
#[deprecated(note = "use `Picnic`")]
pub type Friends = Picnic;
