//! Numbers the different signs of a drawing, so that a cell is stored as the index of its sign.

use std::collections::HashMap;

use super::cells::{cells, has_groups, sign_of};
use super::legend::Legend;
use super::reader::GridReader;
use crate::span::is_gap;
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

/// The signs met so far.
pub(super) struct SignIndex<'r, 'a> {
    reader: &'r GridReader,
    legend: &'r Legend<'r>,
    pub(super) signs: Vec<Sign<'a>>,
    /// The first row in which some cells are set apart, and others are not.
    pub(super) grouped_row: Option<Span<'a>>,
    /// The signs of one byte, which most grids hold alone.
    by_byte: [Option<u32>; 256],
    /// The others.
    by_text: HashMap<&'a str, u32>,
}

impl<'r, 'a> SignIndex<'r, 'a> {
    pub(super) fn new(reader: &'r GridReader, legend: &'r Legend<'r>) -> Self {
        let by_text = HashMap::new();
        Self { reader, legend, signs: Vec::new(), grouped_row: None, by_text, by_byte: [None; 256] }
    }

    /// Appends the index of each cell's sign.
    pub(super) fn read_row(
        &mut self,
        row: Span<'a>,
        indices: &mut Vec<u32>,
    ) -> Result<(), InputError> {
        let before = indices.len();
        // One cell past the limit is enough to be refused.
        let room = self.reader.most_cells.saturating_add(1) - before;
        // The quick way does not stop at the limit, so it only gets rows that cannot go far past
        // it. If it fails, drop what it added and read the row cell by cell.
        if row.text().len() / 2 <= room && self.read_usual_row(row, indices) {
            return Ok(());
        }
        indices.truncate(before);
        for cell in cells(self.reader, row).take(room) {
            indices.push(self.index(cell)?);
        }
        if self.grouped_row.is_none() && has_groups(self.reader, row, indices.len() - before) {
            self.grouped_row = Some(row);
        }
        Ok(())
    }

    /// The same, byte by byte, for a row of known one-byte signs that are all set apart or all
    /// together. Returns whether it is such a row.
    fn read_usual_row(&self, row: Span<'_>, indices: &mut Vec<u32>) -> bool {
        let mut has_gap = false;
        let mut has_group = false;
        let mut follows_sign = false;
        for byte in row.text().bytes() {
            let index = self.by_byte[usize::from(byte)];
            match index {
                Some(index) => {
                    indices.push(index);
                    has_group |= follows_sign;
                }
                None if byte.is_ascii() && is_gap(char::from(byte)) => has_gap = true,
                None => return false,
            }
            follows_sign = index.is_some();
        }
        !(has_gap && has_group)
    }

    fn index(&mut self, cell: Span<'a>) -> Result<u32, InputError> {
        let text = sign_of(cell);
        let known = match *text.as_bytes() {
            [byte] => self.by_byte[usize::from(byte)],
            _ => self.by_text.get(text).copied(),
        };
        if let Some(index) = known {
            return Ok(index);
        }
        let is_listed = self.legend.lists(text);
        if !is_listed && let Some(error) = self.legend.refusal(cell) {
            return Err(error);
        }
        let index = self.signs.len() as u32;
        self.signs.push(Sign { text, is_listed, first: cell });
        if let [byte] = *text.as_bytes() {
            self.by_byte[usize::from(byte)] = Some(index);
        } else {
            self.by_text.insert(text, index);
        }
        Ok(index)
    }
}
