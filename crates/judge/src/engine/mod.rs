//! How a program is tested. Nothing here knows any particular problem.

pub(crate) mod listed;
pub(crate) mod options;
pub(crate) mod report;
pub(crate) mod rules;
mod shrinker;
pub(crate) mod tester;
pub(crate) mod verdict;
