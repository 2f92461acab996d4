//! The command's tests, in one binary.

mod command;
mod manual;
mod output;
