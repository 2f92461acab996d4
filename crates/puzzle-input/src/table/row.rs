//! Rows and cells. A table owns them, and hands out a [`Row`] or a [`Cell`] that is cheap to copy.

use std::borrow::Cow;

use crate::{Span, excerpt};

#[derive(Debug, Clone)]
pub(super) struct StoredRow<'a> {
    pub(super) number: usize,
    /// Only the filled ones, from the left.
    pub(super) cells: Box<[StoredCell<'a>]>,
}

#[derive(Debug, Clone)]
pub(super) struct StoredCell<'a> {
    pub(super) column: usize,
    pub(super) start: Span<'a>,
    /// Borrowed from the input, unless quotes or extra spaces had to be taken out.
    pub(super) text: Cow<'a, str>,
}

/// A row of a [`Table`](super::Table). At least one of its cells is filled.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a>(pub(super) &'a StoredRow<'a>);

impl<'a> Row<'a> {
    /// The filled cells, from the left.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell<'a>> + Clone {
        self.0.cells.iter().map(Cell)
    }

    /// The first filled cell.
    pub fn first(self) -> Cell<'a> {
        Cell(&self.0.cells[0])
    }

    /// The cell in this [column](Cell::column), unless it is empty.
    pub fn cell(self, column: usize) -> Option<Cell<'a>> {
        let index = self.0.cells.binary_search_by_key(&column, |cell| cell.column).ok()?;
        Some(Cell(&self.0.cells[index]))
    }

    /// Which row this is, from 1. To make it the last header row, set
    /// [`header_rows`](super::Options::header_rows) to this number.
    pub fn number(self) -> usize {
        self.0.number
    }

    /// The line on which its first filled cell starts.
    pub fn line(self) -> Span<'a> {
        self.first().start().whole_line().trim()
    }
}

/// A filled cell of a [`Row`].
#[derive(Debug, Clone, Copy)]
pub struct Cell<'a>(pub(super) &'a StoredCell<'a>);

impl<'a> Cell<'a> {
    /// The text without its quotes. Between two words there is one space or one `\n`.
    pub fn text(self) -> &'a str {
        &self.0.text
    }

    /// Its column, from 0. If columns were chosen, only those count, in the order of the choice.
    pub fn column(self) -> usize {
        self.0.column
    }

    /// The empty span where it starts in the input, to place an error or a warning.
    pub fn start(self) -> Span<'a> {
        self.0.start
    }

    /// The start of the text, to quote in a message.
    pub fn excerpt(self) -> String {
        excerpt(self.text())
    }
}
