//! Reads the line above a picture, such as `T` or `T x3`.

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{InputError, Span};

use crate::board::MAX_CELLS;
use crate::error::ErrorKind;

/// The signs that can stand in front of a supply.
const TIMES: [char; 4] = ['x', 'X', '×', '*'];

#[derive(Default)]
pub(super) struct Heading {
    pub(super) name: Option<String>,
    pub(super) supply: Option<usize>,
}

impl Heading {
    pub(super) fn read(line: Span<'_>) -> Result<Self, InputError> {
        let text = line.fields().map(Span::text).join(" ");
        if let Some((name, digits)) = split_off_supply(&text) {
            // Digits fail to parse only if there are too many of them.
            let supply = digits.parse().unwrap_or(usize::MAX);
            LimitError::check_size(supply, MAX_CELLS, "copies of a piece")?;
            let name = if name.is_empty() { None } else { Some(name.to_owned()) };
            Ok(Self { name, supply: Some(supply) })
        } else if text.contains('#') {
            Err(line.error_of(ErrorKind::MistypedRow { found: line.excerpt() }))
        } else if may_mean_a_supply(&text) {
            Err(line.error_of(ErrorKind::UnclearSupply { found: line.excerpt() }))
        } else {
            Ok(Self { name: Some(text), supply: None })
        }
    }
}

/// Splits `T x3` into `T` and `3`.
fn split_off_supply(text: &str) -> Option<(&str, &str)> {
    let (front, digits) = split_off_digits(text);
    let name = front.trim_end().strip_suffix(TIMES)?;
    // `x3`, `Box x3` and `Tx3` have a supply, but `Box3` and `2x2` are names.
    let is_one_letter = name.parse().is_ok_and(char::is_alphabetic);
    let stands_apart = name.is_empty() || name.ends_with(' ') || is_one_letter;
    if stands_apart && !digits.is_empty() { Some((name.trim(), digits)) } else { None }
}

/// `T 3`, `3x T` and `T (x3)` may be meant as a supply, so none passes as a name. `Piece 3` does.
fn may_mean_a_supply(text: &str) -> bool {
    let (front, _) = split_off_digits(text);
    let is_numbered_piece = front.eq_ignore_ascii_case("piece ");
    let is_amount = |word: &str| word.trim_matches(TIMES).parse().is_ok_and(f64::is_finite);
    !is_numbered_piece && text.split([' ', '(', ')', '[', ']', ':', '=']).any(is_amount)
}

/// The text up to the digits at its end, and those digits.
fn split_off_digits(text: &str) -> (&str, &str) {
    let front = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    text.split_at(front.len())
}
