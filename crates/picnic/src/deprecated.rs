//! Released names that have a better one.

use crate::{Pairs, Picnic};

/// Another name for [`Picnic`].
#[deprecated(note = "use `Picnic`")]
pub type Friends = Picnic;

/// Another name for [`Pairs`], which borrows nothing.
#[deprecated(note = "use `Pairs`")]
pub type Pairing<'a> = <&'a () as WithLifetime>::Pairs;

/// Lets the alias mention its lifetime. If it were plainly `Pairs`, the compiler would refuse a
/// user's `struct Best<'a>(Pairing<'a>)` for never using `'a`.
pub trait WithLifetime {
    type Pairs;
}

impl WithLifetime for &() {
    type Pairs = Pairs;
}
