//! Rows and cells, and the store that they point into.

use std::ops::Range;

use crate::{Span, lines};

/// The filled cells of a table. A few long lists take far less room than a `String` for each cell.
#[derive(Debug, Clone, Default)]
pub(super) struct Store<'a> {
    /// The lines on which cells start, untrimmed.
    lines: Vec<Span<'a>>,
    /// The text of every cell, end to end.
    text: String,
    cells: Vec<StoredCell>,
}

/// No number here is above the length of the input, which [`MAX_BYTES`](super::MAX_BYTES) bounds.
#[derive(Debug, Clone)]
struct StoredCell {
    column: u32,
    /// Its part of the store's `text`.
    text: Range<u32>,
    /// Where it starts: one of the store's `lines`, and a byte of that line.
    line: u32,
    byte: u32,
}

#[derive(Debug, Clone)]
pub(super) struct StoredRow {
    pub(super) number: usize,
    /// Its part of the store's `cells`.
    pub(super) cells: Range<usize>,
}

/// Where a cell starts, as the store knows it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Start {
    pub(super) line: usize,
    pub(super) byte: usize,
}

impl<'a> Store<'a> {
    pub(super) fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// Returns the line's index, for a [`Start`].
    pub(super) fn add_line(&mut self, line: Span<'a>) -> usize {
        self.lines.push(line);
        self.lines.len() - 1
    }

    pub(super) fn span_at(&self, start: Start) -> Span<'a> {
        self.lines[start.line].slice(start.byte..start.byte)
    }

    /// Adds a cell with its white space tidied, unless that leaves nothing.
    pub(super) fn add_cell(&mut self, column: usize, start: Start, text: &str) {
        let first_byte = self.text.len();
        for line in lines(text) {
            let mut gap = '\n';
            for word in line.words() {
                if self.text.len() > first_byte {
                    self.text.push(gap);
                }
                self.text.push_str(word.text());
                gap = ' ';
            }
        }
        if self.text.len() > first_byte {
            self.cells.push(StoredCell {
                column: column as u32,
                text: first_byte as u32..self.text.len() as u32,
                line: start.line as u32,
                byte: start.byte as u32,
            });
        }
    }

    pub(super) fn row(&self, row: &StoredRow) -> Row<'_> {
        Row { store: self, number: row.number, cells: &self.cells[row.cells.clone()] }
    }

    /// Leaves each row only its cells in `columns`, and numbers the columns in that order.
    pub(super) fn keep_columns(&mut self, rows: &mut [StoredRow], columns: &[usize]) {
        let mut kept = Vec::new();
        for row in rows {
            let first_cell = kept.len();
            for (new_column, &column) in (0..).zip(columns) {
                if let Some(cell) = self.row(row).cell(column) {
                    kept.push(StoredCell { column: new_column, ..cell.stored.clone() });
                }
            }
            row.cells = first_cell..kept.len();
        }
        self.cells = kept;
    }
}

/// A row of a [`Table`](super::Table). At least one of its cells is filled.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    store: &'a Store<'a>,
    number: usize,
    cells: &'a [StoredCell],
}

impl<'a> Row<'a> {
    /// The filled cells, from the left.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell<'a>> + Clone {
        self.cells.iter().map(move |stored| Cell { store: self.store, stored })
    }

    /// The first filled cell.
    pub fn first(self) -> Cell<'a> {
        Cell { store: self.store, stored: &self.cells[0] }
    }

    /// The cell in this [column](Cell::column), unless it is empty.
    pub fn cell(self, column: usize) -> Option<Cell<'a>> {
        let index = self.cells.binary_search_by_key(&column, |cell| cell.column as usize).ok()?;
        Some(Cell { store: self.store, stored: &self.cells[index] })
    }

    /// Which row this is, from 1. To make it the last header row, set
    /// [`header_rows`](super::Options::header_rows) to this number.
    pub fn number(self) -> usize {
        self.number
    }

    /// The line on which its first filled cell starts.
    pub fn line(self) -> Span<'a> {
        self.first().start().whole_line().trim()
    }
}

impl std::fmt::Debug for Row<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_list().entries(self.cells()).finish()
    }
}

/// A filled cell of a [`Row`].
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    store: &'a Store<'a>,
    stored: &'a StoredCell,
}

impl<'a> Cell<'a> {
    /// The text without its quotes. Between two words there is one space or one `\n`.
    #[inline]
    pub fn text(self) -> &'a str {
        &self.store.text[self.stored.text.start as usize..self.stored.text.end as usize]
    }

    /// Its column, from 0. If columns were chosen, only those count, in the order of the choice.
    #[inline]
    pub fn column(self) -> usize {
        self.stored.column as usize
    }

    /// The empty span where it starts in the input, to place an error or a warning.
    pub fn start(self) -> Span<'a> {
        let start = Start { line: self.stored.line as usize, byte: self.stored.byte as usize };
        self.store.span_at(start)
    }

    /// The start of the text, to quote in a message.
    pub fn excerpt(self) -> String {
        lines(self.text()).next().map_or_else(String::new, Span::excerpt)
    }
}

impl std::fmt::Debug for Cell<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_tuple("Cell").field(&self.column()).field(&self.text()).finish()
    }
}
