//! How steps, reasons and errors refer to a cell or a piece.

use std::fmt;

use itertools::Itertools;

/// Where a cell is. The fields count from 0, but it displays as `ROW,COLUMN` counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Coordinates {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
    /// In a box, the layer. It displays last.
    pub layer: Option<usize>,
}

impl fmt::Display for Coordinates {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.row + 1, self.column + 1)?;
        self.layer.map_or(Ok(()), |layer| write!(out, ",{}", layer + 1))
    }
}

/// What one picture of a piece is called.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PieceName {
    /// The name on the line above the picture.
    Given(String),
    /// A picture without a name goes by its number among all the pictures, counted from 1.
    Numbered(usize),
}

impl fmt::Display for PieceName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(name) => out.write_str(name),
            Self::Numbered(number) => write!(out, "piece {number}"),
        }
    }
}

/// A piece that was drawn more than once goes by all its names, as in `S/Z`.
pub fn joined(names: &[PieceName]) -> String {
    names.iter().join("/")
}
