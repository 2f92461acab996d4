//! The judge, as a program that uses it sees it.

#[cfg(unix)]
mod programs;
