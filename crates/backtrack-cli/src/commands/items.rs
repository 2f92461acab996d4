//! The items of a permutation or a combination.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use requests::selection::Items as Given;

use crate::advice;
use crate::arguments::{Columns, columns};
use crate::context::Context;
use crate::error::Result;

/// No real argument can hold this character.
pub(crate) const SHIELD: char = '\0';

/// Marks ranges such as `-3..3`, which the argument parser would take for options.
pub(crate) fn shield_negative_ranges(
    arguments: impl IntoIterator<Item = OsString>,
) -> Vec<OsString> {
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
            .filter(|word| word.starts_with('-') && Given::is_range(word) && !is_value)
        {
            arguments[index] = format!("{SHIELD}{range}").into();
        }
    }
    arguments
}

#[derive(Args)]
pub(crate) struct Items {
    /// Any words; 1..6 stands for 1 to 6 [default: the lines of standard input]
    #[arg(value_name = "ITEMS", group = "source", allow_negative_numbers = true)]
    words: Vec<String>,
    /// Take each character of TEXT as an item
    #[arg(long, value_name = "TEXT", group = "source", allow_hyphen_values = true)]
    chars: Option<String>,
    /// Take each non-empty line of FILE as an item. For --sum it may be a table with one column of numbers
    #[arg(long, value_name = "FILE", group = "source")]
    items: Option<PathBuf>,
    /// Take the items from these columns of a table. For --sum the last holds the amounts, and the others are printed
    #[arg(long, value_name = "COLUMNS", value_parser = columns, conflicts_with_all = ["words", "chars", "example"])]
    columns: Option<Columns>,
    /// Use -k 3 1..6
    #[arg(long, group = "source")]
    pub(super) example: bool,
}

impl Items {
    pub(super) fn read(self, context: &Context) -> Result<Given> {
        Ok(match self.chars {
            _ if self.example => Given::Words(vec!["1..6".to_owned()]),
            Some(text) => Given::Characters(text),
            None if self.words.is_empty() => {
                let alternatives = "ITEMS such as 1..6, --chars TEXT or --example";
                let text = context.read(self.items.as_deref(), alternatives)?;
                // A column of numbers is just what items look like.
                let mut lines = text.text.trim().lines();
                if lines.clone().nth(1).is_none() || lines.any(|line| line.trim().contains(' ')) {
                    context.point_to_judge(&text, advice::resembles_items)?;
                }
                Given::Lines(text, self.columns.unwrap_or_default())
            }
            None => Given::Words(self.words.iter().map(|word| word.replace(SHIELD, "")).collect()),
        })
    }
}
