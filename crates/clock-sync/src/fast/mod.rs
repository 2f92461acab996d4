//! The algebra that takes the place of the plain search. One idea a file.

pub(crate) mod certificate;
pub(crate) mod chase;
pub(crate) mod fewest;
pub(crate) mod howell;
pub(crate) mod ranks;
pub(crate) mod row;
pub(crate) mod walsh;
