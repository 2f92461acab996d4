//! A puzzle's pieces, as its users may look at them.

use std::ops::RangeInclusive;

use polyomino::geometry::{Shape, bounds, minus};
use polyomino::{Kind, PieceName};

/// One shape of piece that a [`BoardCover`](crate::BoardCover) may place.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stock {
    /// Its names: one for each of its pictures.
    pub names: Vec<PieceName>,
    /// How many more copies a tiling has, beside those on the board, or `None` for any number.
    pub copies: Option<RangeInclusive<usize>>,
    /// The ways that it may lie. Each lists the layer, row and column of its cells, from 0.
    pub orientations: Vec<Vec<[usize; 3]>>,
}

impl Stock {
    pub(crate) fn of(kind: &Kind) -> Self {
        let cells = |shape: &Shape| {
            let (corner, _) = bounds(shape.cells());
            shape.cells().iter().map(|&cell| minus(cell, corner).map(isize::unsigned_abs)).collect()
        };
        Self {
            names: kind.names.to_vec(),
            copies: kind.supply.map(|supply| supply.least..=supply.most),
            orientations: kind.orientations.iter().map(cells).collect(),
        }
    }
}
