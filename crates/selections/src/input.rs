//! Reads a selection from a text such as `2 of a b c`.

use std::str::FromStr;

use itertools::Itertools;

use crate::error::{ErrorKind, ParseError};
use crate::order::Order;
use crate::pool::{MAX_ITEMS, Pool};

/// Reads `K of`, and then items with white space between them. An ordered list may leave out
/// `K of`, and then takes all its items.
///
/// # Errors
/// If K is missing or no number, if a word is no item, or if there are too many items.
pub fn parse<O: Order, T: Clone + FromStr>(text: &str) -> Result<Pool<T>, ParseError> {
    read(text, O::IS_ORDERED).map_err(|kind| ParseError { kind })
}

fn read<T: Clone + FromStr>(text: &str, is_ordered: bool) -> Result<Pool<T>, ErrorKind> {
    let words = text.split_whitespace();
    let (amount, words_before_items) = match words.clone().next_tuple() {
        Some((amount, "of")) => (Some(read_amount(amount)?), 2),
        _ if is_ordered => (None, 0),
        _ => return Err(ErrorKind::MissingAmount),
    };
    let mut items = Vec::new();
    // One item too many is enough to refuse the text, however long it is.
    for (word, position) in words.skip(words_before_items).zip(1..=MAX_ITEMS + 1) {
        let bad_item = |_| ErrorKind::BadItem { found: excerpt(word), position };
        items.push(word.parse().map_err(bad_item)?);
    }
    let k = amount.unwrap_or(items.len());
    Pool::with_sizes(items, k..=k).map_err(|_| ErrorKind::TooManyItems { most: MAX_ITEMS })
}

fn read_amount(word: &str) -> Result<usize, ErrorKind> {
    word.parse().map_err(|_| ErrorKind::BadAmount { found: excerpt(word) })
}

/// As much of a word as a message can show.
fn excerpt(word: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    word.chars().take(MOST_CHARACTERS).collect()
}
