//! Our own problems, as data and pure functions. Nothing here runs a program or touches a file.

pub(crate) mod cases;
mod catalogue;
pub(crate) mod comparing;
pub(crate) mod dice;
pub(crate) mod format;
pub(crate) mod problem;
pub(crate) mod real_limits;
pub(crate) mod searches;
pub(crate) mod shrink;
mod statement;
pub(crate) mod tokens;
