//! Rectangles of cells.

use std::ops::{Index, IndexMut};

use backtracking_core::LimitError;

use crate::{ErrorKind, InputError};

/// A rectangle with at least one cell, stored row by row.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    columns: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Makes each cell from its row and column.
    ///
    /// # Errors
    /// If there are no cells, or more than `most_cells`.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        most_cells: usize,
        mut cell: impl FnMut(usize, usize) -> T,
    ) -> Result<Self, InputError> {
        LimitError::check_size(rows.saturating_mul(columns), most_cells, "cells")?;
        if rows == 0 || columns == 0 {
            return Err(InputError::of(ErrorKind::NoCells));
        }
        let mut cells = Vec::with_capacity(rows * columns);
        (0..rows).for_each(|row| cells.extend((0..columns).map(|column| cell(row, column))));
        Ok(Self { columns, cells })
    }

    /// `cells` must fill one or more whole rows.
    pub(crate) fn from_cells(columns: usize, cells: Vec<T>) -> Self {
        Self { columns, cells }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// All cells, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// A grid of the same shape, made from each cell's index and value.
    pub fn map<U>(&self, mut convert: impl FnMut(usize, &T) -> U) -> Grid<U> {
        let cells = self.cells.iter().enumerate().map(|(index, cell)| convert(index, cell));
        Grid { columns: self.columns, cells: cells.collect() }
    }

    /// The index of the cell that lies `down` and `right` of another, if that is on the grid.
    #[inline]
    pub fn step(&self, index: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (index / self.columns).checked_add_signed(down)?;
        let column = (index % self.columns).checked_add_signed(right)?;
        Some(row * self.columns + column)
            .filter(|&index| column < self.columns && index < self.cells.len())
    }

    /// The indices of the cells that share an edge with one.
    #[inline]
    pub fn beside(&self, index: usize) -> impl Iterator<Item = usize> {
        let (columns, column) = (self.columns, index % self.columns);
        let below = Some(index + columns).filter(|&below| below < self.cells.len());
        [
            index.checked_sub(columns),
            (column > 0).then(|| index - 1),
            (column + 1 < columns).then_some(index + 1),
            below,
        ]
        .into_iter()
        .flatten()
    }

    /// One line for each row, with one character for each cell.
    pub fn draw(&self, symbol: impl Fn(&T) -> char) -> String {
        let rows = self.cells.chunks(self.columns);
        rows.flat_map(|row| row.iter().map(&symbol).chain(['\n'])).collect()
    }
}

impl<T> Index<usize> for Grid<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.cells[index]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.cells[index]
    }
}
