//! Where the items come from.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;

use super::items::is_range;
use crate::values::{Columns, columns};

/// No real argument can hold this character.
pub const SHIELD: char = '\0';

/// Marks ranges such as `-3..3`, which the argument parser would take for options.
pub fn shield_negative_ranges(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.into_iter().collect();
    for index in 1..arguments.len() {
        let before = &arguments[index - 1];
        if before == "--" {
            break;
        }
        let is_value =
            ["--chars", "--sep", "--of", "--sum", "-k"].iter().any(|option| before == option);
        if let Some(range) = arguments[index]
            .to_str()
            .filter(|word| word.starts_with('-') && is_range(word) && !is_value)
        {
            arguments[index] = format!("{SHIELD}{range}").into();
        }
    }
    arguments
}

#[derive(Args)]
pub(super) struct Source {
    /// Any words; 1..6 stands for 1 to 6 [default: the lines of standard input]
    #[arg(value_name = "ITEMS", group = "source", allow_negative_numbers = true)]
    pub(super) words: Vec<String>,
    /// Take each character of TEXT as an item
    #[arg(long, value_name = "TEXT", group = "source", allow_hyphen_values = true)]
    pub(super) chars: Option<String>,
    /// Take each non-empty line of FILE as an item. For --sum it may be a table with one column of numbers
    #[arg(long, value_name = "FILE", group = "source")]
    pub(super) items: Option<PathBuf>,
    /// Take the items from these columns of a table. For --sum the last holds the amounts, and the others are printed
    #[arg(long, value_name = "COLUMNS", value_parser = columns, conflicts_with_all = ["words", "chars", "example"])]
    pub(super) columns: Option<Columns>,
    /// Use -k 3 1..6
    #[arg(long, group = "source")]
    pub(super) example: bool,
}
