//! Simple reasons why there is no tiling.

use itertools::Itertools;
use thiserror::Error;

use crate::names::Coordinates;

/// A reason why there is no tiling that needs no search. Areas are numbers of cells.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// The pieces with a fixed supply cover too much, or too little and there are no others.
    #[error("the board's area is {area}, but the pieces that must be used cover {fixed_area}")]
    #[non_exhaustive]
    FixedArea {
        /// The board's area.
        area: usize,
        /// What the pieces with a fixed supply cover.
        fixed_area: usize,
    },
    /// No number of pieces has the board's area.
    #[error(
        "the board's area is {area}, which pieces of {} cells cannot add up to",
        sizes.iter().join(" or ")
    )]
    #[non_exhaustive]
    Area {
        /// The board's area.
        area: usize,
        /// The different sizes of the pieces, smallest first.
        sizes: Vec<usize>,
    },
    /// No number of the unlimited pieces has the area that those with a fixed supply leave.
    #[error(
        "the fixed pieces leave an area of {area}, which pieces of {} cells cannot add up to",
        sizes.iter().join(" or ")
    )]
    #[non_exhaustive]
    RemainingArea {
        /// The area that is left.
        area: usize,
        /// The different sizes of the unlimited pieces, smallest first.
        sizes: Vec<usize>,
    },
    /// Even on the empty board, no piece fits over one of the cells.
    #[error("no piece can reach the cell {cell}")]
    #[non_exhaustive]
    UnreachableCell {
        /// The first such cell.
        cell: Coordinates,
    },
    /// No number of pieces has the area of a region that is cut off from the rest.
    #[error(
        "the separate region at {cell} has an area of {area}, which the pieces cannot add up to"
    )]
    #[non_exhaustive]
    RegionArea {
        /// The region's first cell.
        cell: Coordinates,
        /// Its area.
        area: usize,
    },
    /// On a chessboard every piece covers as many dark cells as light ones, but the board does not.
    #[error(
        "coloured as a chessboard, the board has {dark} dark and {light} light cells, \
         but every piece covers as many of each"
    )]
    #[non_exhaustive]
    Colours {
        /// The free cells that have the colour of the top left corner.
        dark: usize,
        /// The other free cells.
        light: usize,
    },
}
