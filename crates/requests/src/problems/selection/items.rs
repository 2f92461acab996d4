//! The items of a permutation or a combination.

use backtracking_core::LimitError;
use itertools::Itertools;
use permutation::MAX_ITEMS;
use puzzle_input::{Amounts, InputError, Span, ThreeDigits, excerpt, lines};
use rustc_hash::FxHashMap;

use super::ErrorKind;
use super::item_file;
use super::source::{SHIELD, Source};
use crate::{Error, Host, Purpose, Result, Text};

/// Some items, as they were read.
pub(super) struct Listed {
    /// What a result shows for each.
    pub(super) names: Vec<String>,
    /// What each is worth, if that was asked.
    pub(super) amounts: Amounts,
}

/// Whether `word` stands for a range of numbers.
pub(super) fn is_range(word: &str) -> bool {
    ends(word).is_some()
}

impl Source {
    /// With `amounts`, the items are numbers. It says whether the sign in `3.000` sets off thousands.
    pub(super) fn read(&self, amounts: Option<bool>, host: &mut dyn Host) -> Result<Listed> {
        let words = self.words.iter().map(|word| word.replace(SHIELD, "")).collect_vec();
        let mut names = Vec::new();
        if self.example {
            expand("1..6", &mut names)?;
        } else if let Some(text) = &self.chars {
            let characters = lines(text).flat_map(|line| line.whole_line().characters());
            names.extend(characters.take(MAX_ITEMS + 1).map(|item| item.text().to_owned()));
        } else if words.is_empty() {
            let alternatives = "ITEMS such as 1..6, --chars TEXT or --example";
            let file = host.read(self.items.as_deref(), Purpose::Items, alternatives)?;
            let columns = self.columns.as_deref().unwrap_or_default();
            let read = |text: &str, as_written| item_file::read(text, columns, amounts, as_written);
            return file.read(host, read);
        }
        words.iter().try_for_each(|word| expand(word, &mut names))?;
        LimitError::check_size(names.len(), MAX_ITEMS, "items")?;
        // A range says how many items are meant, and so do characters.
        let are_words = !words.is_empty() && !words.iter().any(|word| is_range(word));
        Text::given("items", "the items", "").read(host, |_, as_written| {
            if !as_written && (are_words || names.is_empty()) {
                refuse_doubtful(&names)?;
            }
            let rows = names.iter().map(|name| (None, name.clone(), name.as_str()));
            Ok((Listed::of(rows.collect(), amounts, as_written)?, Vec::new()))
        })
    }
}

/// An item's place in a file, its name, and the text of its amount.
pub(super) type Row<'a> = (Option<Span<'a>>, String, &'a str);

impl Listed {
    /// With `amounts`, reads those. It says whether the sign in `3.000` sets off thousands.
    pub(super) fn of(
        rows: Vec<Row<'_>>,
        amounts: Option<bool>,
        as_written: bool,
    ) -> Result<Self, InputError> {
        LimitError::check_size(rows.len(), MAX_ITEMS, "items")?;
        let (column, names): (Vec<_>, Vec<_>) =
            rows.into_iter().map(|(place, name, amount)| ((place, amount), name)).unzip();
        let Some(thousands) = amounts else {
            return Ok(Self { names, amounts: Amounts::default() });
        };
        // If all items are integers, they are printed plainly, as `7` for `+007`.
        let plain = |(name, &(_, amount)): (&String, &(_, &str))| {
            Some(name.parse::<i64>().ok().filter(|_| name == amount)?.to_string())
        };
        let plain: Option<Vec<String>> = names.iter().zip(&column).map(plain).collect();
        let amounts = Amounts::read(column, ThreeDigits::said(thousands, as_written))?;
        Ok(Self { names: plain.unwrap_or(names), amounts })
    }
}

/// Refuses items that may not be what was meant. `5` may stand for five items, and `abc` for three.
pub(super) fn refuse_doubtful(names: &[String]) -> Result<(), InputError> {
    let Some(first) = names.first() else { return Err(InputError::of(ErrorKind::NoItems)) };
    let is_long = lines(first).flat_map(Span::characters).nth(1).is_some();
    let is_alone = names.len() == 1;
    if is_long && (first.ends_with(',') || is_alone && first.contains(',')) {
        Err(InputError::of(ErrorKind::CommasInItem { item: excerpt(first) }))
    } else if is_alone && (is_long || matches!(first.parse(), Ok(2..=9u8))) {
        Err(InputError::of(ErrorKind::OneItem { item: excerpt(first) }))
    } else {
        Ok(())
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
        return Err(Error::in_argument(
            "items",
            InputError::of(ErrorKind::BackwardsRange { first, last }),
        ));
    }
    let more = usize::try_from(last.abs_diff(first)).unwrap_or(usize::MAX);
    LimitError::check_size(more.saturating_add(items.len() + 1), MAX_ITEMS, "items")?;
    items.extend((first..=last).map(|number| number.to_string()));
    Ok(())
}

/// The different texts among `items` in order of first appearance, and each item's index in those.
pub(super) fn intern(items: &[String]) -> (Vec<&str>, Vec<u32>) {
    let (mut texts, mut indices) = (Vec::new(), FxHashMap::default());
    let index_of = |item| {
        *indices.entry(item).or_insert_with(|| {
            texts.push(item);
            texts.len() as u32 - 1
        })
    };
    let numbered = items.iter().map(String::as_str).map(index_of).collect();
    (texts, numbered)
}
