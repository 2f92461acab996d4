//! A row of a drawing, cut into cells of one sign each.

use std::iter::once;

use itertools::{Either, Itertools};
use unicode_width::UnicodeWidthStr;

use super::reader::GridReader;
use crate::Span;
use crate::span::is_delimiter;

#[derive(Debug, Clone)]
pub(super) struct Row<'a> {
    /// The row as it is written, with any frame.
    pub(super) line: Span<'a>,
    /// There is at least one, since a line without cells is blank or a border.
    pub(super) cells: Box<[Span<'a>]>,
    /// How many groups the cells stand in: `01 0` has two.
    pub(super) words: usize,
}

impl<'a> Row<'a> {
    /// Each character is a cell, but a table of numbers may say `1.0` or `1e0`. One cell past the
    /// reader's limit is enough to be refused, so a longer row ends there.
    pub(super) fn cut(line: Span<'a>, reader: &GridReader) -> Self {
        let words = reader.words(line).count();
        let cells = reader.words(line).flat_map(|word| match words > 1 && is_decimal(word) {
            true => Either::Left(once(word)),
            false => Either::Right(word.characters()),
        });
        Self { line, cells: cells.take(reader.most_cells.saturating_add(1)).collect(), words }
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn signs(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells.iter().copied().map(sign_of)
    }

    /// Whether some cells are set apart, and others are not.
    pub(super) fn has_groups(&self) -> bool {
        1 < self.words && self.words < self.width()
    }

    /// What stands in front of the first cell.
    pub(super) fn margin(&self) -> &'a str {
        &self.line.whole_line().text()[..self.cells[0].offset()]
    }

    /// How far each cell is from the start of the line, if a text is as long as `length` says.
    pub(super) fn distances(&self, length: fn(&str) -> usize) -> impl Iterator<Item = usize> {
        let offsets = once(0).chain(self.cells.iter().map(|cell| cell.offset()));
        // Measure from one cell to the next, and not from the line's start each time.
        offsets.tuple_windows().scan(0, move |distance, (from, to)| {
            *distance += length(&self.line.whole_line().text()[from..to]);
            Some(*distance)
        })
    }

    /// Where each cell stands on a screen. That is not known after a tab or in a spreadsheet.
    pub(super) fn screen_columns(&self) -> Option<Vec<usize>> {
        let before_last = &self.line.whole_line().text()[..self.cells.last()?.offset()];
        (!before_last.contains(is_delimiter)).then(|| self.distances(width_on_screen).collect())
    }
}

/// An emoji is two columns wide. The quotes that a spreadsheet adds do not count.
pub(super) fn width_on_screen(text: &str) -> usize {
    text.split('"').map(UnicodeWidthStr::width).sum()
}

/// Whether a word is a number like `1.0` or `1e0`, with its point or `e` in second place.
fn is_decimal(word: Span<'_>) -> bool {
    matches!(word.text().as_bytes(), [_, b'.' | b'e' | b'E', _, ..])
        && word.text().parse::<f64>().is_ok()
}

/// The sign in a cell: its text, or the digit that a number like `1.0` stands for.
pub(super) fn sign_of(cell: Span<'_>) -> &str {
    match is_decimal(cell).then(|| cell.whole_number()).flatten() {
        Some(digit @ 0..=9) => &"0123456789"[digit as usize..][..1],
        _ => cell.text(),
    }
}
