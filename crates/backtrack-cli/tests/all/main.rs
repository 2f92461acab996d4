//! The command's tests, in one binary.

mod command;
mod files;
mod judge;
mod manual;
mod output;
mod stored;
