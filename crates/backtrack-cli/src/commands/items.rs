//! The items of a permutation or a combination.

use std::ffi::OsString;
use std::path::PathBuf;

use backtracking_core::LimitError;
use clap::Args;
use permutation::MAX_ITEMS;
use puzzle_input::lines;

use crate::error::{Error, Result};
use crate::input::Source;

/// No real argument can hold this character.
const SHIELD: char = '\0';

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
        let is_value = ["--chars", "--sep", "--of"].iter().any(|option| before == option);
        if let Some(range) = arguments[index]
            .to_str()
            .filter(|word| word.starts_with('-') && ends(word).is_some() && !is_value)
        {
            arguments[index] = format!("{SHIELD}{range}").into();
        }
    }
    arguments
}

/// The two ends of a word that is a range.
fn ends(word: &str) -> Option<(&str, &str)> {
    let is_integer = |text: &str| {
        let digits = text.strip_prefix('-').unwrap_or(text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    word.split_once("..").filter(|(first, last)| is_integer(first) && is_integer(last))
}

#[derive(Args)]
#[group(multiple = false)]
pub(crate) struct Items {
    /// Any words; 1..6 stands for 1 to 6 [default: the lines of standard input]
    #[arg(value_name = "ITEMS", allow_negative_numbers = true)]
    words: Vec<String>,
    /// Take each character of TEXT as an item
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    chars: Option<String>,
    /// Take each non-empty line of FILE as an item
    #[arg(long, value_name = "FILE")]
    items: Option<PathBuf>,
    /// Use -k 3 1..6
    #[arg(long)]
    pub(super) example: bool,
}

impl Items {
    pub(super) fn read(&self) -> Result<Vec<String>> {
        let mut items = Vec::new();
        if self.example {
            expand("1..6", &mut items)?;
        } else if let Some(text) = &self.chars {
            items.extend(characters(text).map(str::to_owned));
        } else if self.words.is_empty() {
            let source = Source::read(
                self.items.as_deref(),
                "ITEMS such as 1..6, --chars TEXT or --example",
            )?;
            let filled = lines(&source.text).filter(|line| !line.is_empty());
            items.extend(filled.take(MAX_ITEMS + 1).map(|line| line.text().to_owned()));
        }
        self.words
            .iter()
            .try_for_each(|word| expand(word.trim_start_matches(SHIELD), &mut items))?;
        LimitError::check_size(items.len(), MAX_ITEMS, "items")?;
        Ok(items)
    }
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    lines(text).flat_map(|line| line.whole_line().characters()).map(|character| character.text())
}

fn expand(word: &str, items: &mut Vec<String>) -> Result {
    let Some((first, last)) = ends(word) else {
        items.push(word.to_owned());
        return Ok(());
    };
    let number = |end: &str| {
        end.parse::<i128>().map_err(|_| LimitError::size("digits in the end of a range", 38))
    };
    let (first, last) = (number(first)?, number(last)?);
    if first > last {
        return Err(Error::Invalid(format!(
            "the range {word} runs backwards; write {last}..{first}"
        )));
    }
    let more = usize::try_from(last.abs_diff(first)).unwrap_or(usize::MAX);
    LimitError::check_size(more.saturating_add(items.len() + 1), MAX_ITEMS, "items")?;
    items.extend((first..=last).map(|number| number.to_string()));
    Ok(())
}
