//! Cuts a row into cells of one sign each, and numbers the different signs.

use std::collections::HashMap;
use std::iter::once;

use itertools::Either;

use super::legend::Legend;
use super::reader::GridReader;
use crate::{InputError, Span};

/// One of the different signs in a [`Drawing`](crate::Drawing).
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Sign<'a> {
    /// The sign. For a table's `1.0` it is `1`.
    pub text: &'a str,
    /// Whether the [`Legend`] lists it.
    pub is_listed: bool,
    /// The first cell that has it.
    pub first: Span<'a>,
}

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

fn is_decimal(word: Span<'_>) -> bool {
    matches!(word.text().as_bytes(), [_, b'.' | b'e' | b'E', _, ..])
        && word.text().parse::<f64>().is_ok()
}

pub(super) fn sign_of(cell: Span<'_>) -> &str {
    const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    if !is_decimal(cell) {
        return cell.text();
    }
    let digit = cell.whole_number().and_then(|number| DIGITS.get(number as usize));
    digit.copied().unwrap_or(cell.text())
}

/// The signs met so far. A cell is stored as the index of its sign.
pub(super) struct SignIndex<'a> {
    pub(super) signs: Vec<Sign<'a>>,
    by_text: HashMap<&'a str, u32>,
    /// The same for signs of one byte, which most grids hold alone, without hashing.
    by_byte: [Option<u32>; 256],
}

impl<'a> SignIndex<'a> {
    pub(super) fn new() -> Self {
        Self { signs: Vec::new(), by_text: HashMap::new(), by_byte: [None; 256] }
    }

    #[inline]
    pub(super) fn index(&mut self, cell: Span<'a>, legend: &Legend<'_>) -> Result<u32, InputError> {
        let &[byte] = cell.text().as_bytes() else { return self.look_up(cell, legend) };
        if let Some(index) = self.by_byte[usize::from(byte)] {
            return Ok(index);
        }
        let index = self.look_up(cell, legend)?;
        self.by_byte[usize::from(byte)] = Some(index);
        Ok(index)
    }

    fn look_up(&mut self, cell: Span<'a>, legend: &Legend<'_>) -> Result<u32, InputError> {
        let text = sign_of(cell);
        if let Some(&index) = self.by_text.get(text) {
            return Ok(index);
        }
        let is_listed = legend.lists(text);
        if !is_listed && let Some(error) = legend.refusal(cell) {
            return Err(error);
        }
        let index = self.signs.len() as u32;
        self.signs.push(Sign { text, is_listed, first: cell });
        self.by_text.insert(text, index);
        Ok(index)
    }
}
