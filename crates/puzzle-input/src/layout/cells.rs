//! Cuts a row into cells of one sign each.

use std::iter::once;

use itertools::Either;

use super::reader::GridReader;
use crate::Span;

/// The cells of a row. Each character is one, but a table of numbers may say `1.0` or `1e0`.
pub(super) fn cells<'a>(reader: &GridReader, row: Span<'a>) -> impl Iterator<Item = Span<'a>> {
    let is_table = reader.words(row).nth(1).is_some();
    reader.words(row).flat_map(move |word| {
        if word.text().len() == 1 || (is_table && is_decimal(word)) {
            Either::Left(once(word))
        } else {
            Either::Right(word.characters())
        }
    })
}

/// Whether some of the `width` cells of a row are set apart, and others are not.
pub(super) fn has_groups(reader: &GridReader, row: Span<'_>, width: usize) -> bool {
    let words = reader.words(row).count();
    1 < words && words < width
}

/// Whether a word is a number like `1.0` or `1e0`, with its point or `e` in second place.
fn is_decimal(word: Span<'_>) -> bool {
    matches!(word.text().as_bytes(), [_, b'.' | b'e' | b'E', _, ..])
        && word.text().parse::<f64>().is_ok()
}

/// The sign in a cell: its text, or the digit that a number like `1.0` stands for.
pub(super) fn sign_of(cell: Span<'_>) -> &str {
    const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    if !is_decimal(cell) {
        return cell.text();
    }
    let digit = cell.whole_number().and_then(|number| DIGITS.get(number as usize));
    digit.copied().unwrap_or(cell.text())
}
