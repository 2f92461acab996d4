//! Simple reasons why there is no tiling.

use std::ops::RangeInclusive;

use itertools::Itertools;
use thiserror::Error;

use crate::colouring::Colouring;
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
    /// No choice of pieces that keeps to the supplies has an area that the board allows.
    #[error(
        "the area to cover is {}, which the pieces cannot add up to within their supplies",
        in_words(area)
    )]
    #[non_exhaustive]
    SuppliedArea {
        /// The board's area, without and with the cells that may stay bare.
        area: RangeInclusive<usize>,
    },
    /// The pieces cover too many or too few cells of one colour.
    #[error(
        "colour the cells where {colouring}: {} of them must be covered, but the pieces cover {}",
        in_words(needed),
        in_words(covered)
    )]
    #[non_exhaustive]
    ColourCount {
        /// Which cells are coloured.
        colouring: Colouring,
        /// How many a tiling covers. That is one number, unless cells may stay bare.
        needed: RangeInclusive<usize>,
        /// The pieces cover no fewer and no more, wherever they lie.
        covered: RangeInclusive<usize>,
    },
    /// The cells of one colour that the pieces cover always leave the wrong remainder.
    #[error(
        "colour the cells where {colouring}: {} of them must be covered, \
         but the pieces always cover {}",
        in_words(needed),
        number_with(*remainder, *divisor)
    )]
    #[non_exhaustive]
    ColourRemainder {
        /// Which cells are coloured.
        colouring: Colouring,
        /// How many a tiling covers. That is one number, unless cells may stay bare.
        needed: RangeInclusive<usize>,
        /// What is left when the number that the pieces cover is divided by `divisor`.
        remainder: usize,
        /// It is 2 for an argument about odd and even.
        divisor: usize,
    },
    /// Some cells that lie close together cannot all be covered, whatever lies on the others.
    #[error("the cells around {cell} cannot all be covered")]
    #[non_exhaustive]
    Pocket {
        /// One of those cells.
        cell: Coordinates,
    },
}

fn in_words(numbers: &RangeInclusive<usize>) -> String {
    if numbers.start() == numbers.end() {
        numbers.start().to_string()
    } else {
        format!("{} to {}", numbers.start(), numbers.end())
    }
}

fn number_with(remainder: usize, divisor: usize) -> String {
    match (remainder, divisor) {
        (0, 2) => "an even number".to_owned(),
        (1, 2) => "an odd number".to_owned(),
        (0, _) => format!("a multiple of {divisor}"),
        _ => format!("{remainder} more than a multiple of {divisor}"),
    }
}
