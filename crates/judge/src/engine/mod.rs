//! How a program is tested. Nothing here knows any particular problem.

pub(crate) mod cases;
pub(crate) mod dice;
pub(crate) mod format;
pub(crate) mod process;
pub(crate) mod shrink;
pub(crate) mod tester;
pub(crate) mod tokens;
pub(crate) mod verdict;
