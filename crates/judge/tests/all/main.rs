//! The judge, as a program that uses it sees it.

mod errors;
#[cfg(unix)]
mod programs;
