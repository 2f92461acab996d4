//! Reads the line above a picture, such as `T`, `T x3` or `T x0-1`.

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{InputError, Span};

use crate::board::MAX_CELLS;
use crate::error::ErrorKind;
use crate::kind::Supply;

/// The signs that can stand in front of a supply.
const TIMES: [char; 4] = ['x', 'X', '×', '*'];

/// What can stand between the ends of a range.
const TO: [&str; 4] = ["-", "–", "..", "~"];

#[derive(Default)]
pub(super) struct Heading {
    pub(super) name: Option<String>,
    pub(super) supply: Option<Supply>,
}

impl Heading {
    pub(super) fn read(line: Span<'_>) -> Result<Self, InputError> {
        let text = line.fields().map(Span::text).join(" ");
        if let Some((name, supply)) = split_off_supply(&text) {
            LimitError::check_size(supply.most, MAX_CELLS, "copies of a piece")?;
            if supply.least > supply.most {
                return Err(line.error_of(ErrorKind::BackwardsSupply { found: line.excerpt() }));
            }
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

/// Splits `T x3` into `T` and 3, and `T x0-1` into `T` and that range.
fn split_off_supply(text: &str) -> Option<(&str, Supply)> {
    let (front, most) = split_off_number(text)?;
    let before_range = TO.iter().find_map(|to| front.strip_suffix(to));
    let (front, least) = match before_range {
        Some(before) => split_off_number(before.trim_end())?,
        None => (front, most),
    };
    let name = front.strip_suffix(TIMES)?;
    // `x3`, `Box x3` and `Tx3` have a supply, but `Box3` and `2x2` are names.
    let is_one_letter = name.parse().is_ok_and(char::is_alphabetic);
    let stands_apart = name.is_empty() || name.ends_with(' ') || is_one_letter;
    stands_apart.then_some((name.trim(), Supply { least, most }))
}

/// The text before the number at its end, and that number.
fn split_off_number(text: &str) -> Option<(&str, usize)> {
    let (front, digits) = split_off_digits(text);
    // Digits fail to parse only if there are too many of them.
    (!digits.is_empty()).then(|| (front.trim_end(), digits.parse().unwrap_or(usize::MAX)))
}

/// `T 3`, `3x T`, `T (x3)`, `T x2+` and `T x?` may be meant as a supply, so none passes as a name.
/// `Piece 3`, `2x2` and `L-4` do.
fn may_mean_a_supply(text: &str) -> bool {
    let (front, _) = split_off_digits(text);
    let is_numbered_piece = front.eq_ignore_ascii_case("piece ");
    let is_amount = |word: &str| {
        let has_letters = |text: &str| text.contains(char::is_alphabetic);
        let bare = word.trim_matches(TIMES);
        let is_number = bare.parse().is_ok_and(f64::is_finite);
        let is_numbers_and_signs = bare.contains(char::is_numeric) && !has_letters(bare);
        // After the sign for times, only a letter makes a word of it, as in `Xmas` or `X-ray`.
        let is_no_word = |rest: &str| {
            !rest.is_empty() && !rest.trim_start_matches('-').starts_with(char::is_alphabetic)
        };
        let follows_times = word.strip_prefix(TIMES).is_some_and(is_no_word);
        // This is one letter, the sign for times and a digit, as in `Tx2+`.
        let is_glued_on =
            word.get(1..).and_then(|rest| rest.strip_prefix(TIMES)).is_some_and(|rest| {
                word.starts_with(char::is_alphabetic) && rest.starts_with(char::is_numeric)
            });
        is_number || is_numbers_and_signs || follows_times || is_glued_on
    };
    !is_numbered_piece && text.split([' ', '(', ')', '[', ']', ':', '=']).any(is_amount)
}

/// The text up to the digits at its end, and those digits.
fn split_off_digits(text: &str) -> (&str, &str) {
    let front = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    text.split_at(front.len())
}
