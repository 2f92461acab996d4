//! The items of a permutation or a combination.

use backtracking_core::LimitError;
use permutation::MAX_ITEMS;
use puzzle_input::lines;
use rustc_hash::FxHashMap;

use crate::{ErrorKind, Result, Text};

/// Where the items come from.
#[derive(Debug)]
pub enum Items {
    /// Any words. One such as `1..6` stands for 1 to 6.
    Words(Vec<String>),
    /// Each character of a text.
    Characters(String),
    /// Each line that is not empty.
    Lines(Text),
}

impl Items {
    /// Whether `word` stands for a range of numbers.
    pub fn is_range(word: &str) -> bool {
        ends(word).is_some()
    }

    pub(super) fn read(&self) -> Result<Vec<String>> {
        let mut items = Vec::new();
        match self {
            Self::Words(words) => words.iter().try_for_each(|word| expand(word, &mut items))?,
            Self::Characters(text) => {
                let characters = lines(text).flat_map(|line| line.whole_line().characters());
                items.extend(characters.take(MAX_ITEMS + 1).map(|item| item.text().to_owned()));
            }
            Self::Lines(source) => {
                let filled = lines(&source.text).filter(|line| !line.is_empty());
                items.extend(filled.take(MAX_ITEMS + 1).map(|line| line.text().to_owned()));
            }
        }
        LimitError::check_size(items.len(), MAX_ITEMS, "items")?;
        Ok(items)
    }
}

/// The two ends of a word that is a range.
fn ends(word: &str) -> Option<(&str, &str)> {
    let is_integer = |text: &str| {
        let digits = text.strip_prefix('-').unwrap_or(text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    word.split_once("..").filter(|(first, last)| is_integer(first) && is_integer(last))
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
        return Err(ErrorKind::BackwardsRange { first, last }.into());
    }
    let more = usize::try_from(last.abs_diff(first)).unwrap_or(usize::MAX);
    LimitError::check_size(more.saturating_add(items.len() + 1), MAX_ITEMS, "items")?;
    items.extend((first..=last).map(|number| number.to_string()));
    Ok(())
}

/// The different texts among `items` in order of first appearance, and each item's index in those.
pub(super) fn intern(items: &[String]) -> (Vec<&str>, Vec<u32>) {
    let mut texts = Vec::new();
    let mut indices = FxHashMap::default();
    let mut numbered = Vec::with_capacity(items.len());
    for item in items {
        let index = *indices.entry(item).or_insert(texts.len());
        if index == texts.len() {
            texts.push(item.as_str());
        }
        numbered.push(index as u32);
    }
    (texts, numbered)
}
