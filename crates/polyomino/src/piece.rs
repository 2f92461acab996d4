//! One piece: its name, its shape and its supply.

use std::ops::RangeInclusive;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::InputError;

use crate::board::MAX_CELLS;
use crate::error::ErrorKind;
use crate::kind::Supply;
use crate::motion::Point;
use crate::names::PieceName;
use crate::shape::Shape;

/// The most cells in one piece.
pub const MAX_PIECE_CELLS: usize = 256;

/// The shape of a piece with these cells, which are all different.
pub(crate) fn piece_shape(cells: Vec<Point>) -> Result<Shape, ErrorKind> {
    if cells.is_empty() {
        return Err(ErrorKind::EmptyPiece);
    }
    let shape = Shape::new(cells);
    if shape.is_connected() { Ok(shape) } else { Err(ErrorKind::DisconnectedPiece) }
}

/// One piece, built from its cells. [`Pieces::new`](crate::Pieces::new) makes a set of them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Piece {
    pub(crate) name: PieceName,
    pub(crate) shape: Shape,
    pub(crate) supply: Option<Supply>,
}

impl Piece {
    /// A flat piece, from the row and the column of each cell. It is unlimited.
    ///
    /// # Errors
    /// If there are no cells, they are not all joined, or they are over [`MAX_PIECE_CELLS`].
    ///
    /// # Examples
    /// ```
    /// use polyomino::{Piece, Pieces};
    ///
    /// let corner = Piece::flat("L", [(0, 0), (0, 1), (1, 0)])?;
    /// let spot = Piece::flat("O", [(0, 0)])?.with_supply(0..=1)?;
    /// assert_eq!(Pieces::new([corner, spot])?, "L\n##\n#.\n\nO x0-1\n#".parse()?);
    /// # Ok::<(), polyomino::InputError>(())
    /// ```
    pub fn flat(
        name: &str,
        cells: impl IntoIterator<Item = (i32, i32)>,
    ) -> Result<Self, InputError> {
        Self::solid(name, cells.into_iter().map(|(row, column)| (row, column, 0)))
    }

    /// A piece from the row, the column and the layer of each cell. It is unlimited.
    ///
    /// # Errors
    /// As [`flat`](Self::flat).
    pub fn solid(
        name: &str,
        cells: impl IntoIterator<Item = (i32, i32, i32)>,
    ) -> Result<Self, InputError> {
        let cells = cells.into_iter().unique().take(MAX_PIECE_CELLS + 1).collect_vec();
        LimitError::check_size(cells.len(), MAX_PIECE_CELLS, "cells in a piece")?;
        // Measure from the first cell, and cut each distance down to 1000 so that nothing
        // overflows. A piece has too few cells to reach that far, so it is then refused as not
        // joined.
        let (row, column, layer) = cells.first().copied().unwrap_or_default();
        let near =
            |number: i32, first: i32| number.saturating_sub(first).clamp(-1000, 1000) as isize;
        let points =
            cells.iter().map(|cell| [near(cell.2, layer), near(cell.0, row), near(cell.1, column)]);
        let shape = piece_shape(points.collect()).map_err(InputError::of)?;
        Ok(Self { name: PieceName::Given(name.to_owned()), shape, supply: None })
    }

    /// Has a tiling use so many copies: `2..=2` for exactly two.
    ///
    /// # Errors
    /// If the range runs backwards, or past [`MAX_CELLS`].
    pub fn with_supply(self, copies: RangeInclusive<usize>) -> Result<Self, InputError> {
        let (least, most) = copies.into_inner();
        LimitError::check_size(most, MAX_CELLS, "copies of a piece")?;
        if least > most {
            let found = format!("{least}-{most}");
            return Err(InputError::of(ErrorKind::BackwardsSupply { found }));
        }
        Ok(Self { supply: Some(Supply { least, most }), ..self })
    }
}
