//! What a step of a trace says, as data.

use std::fmt;

use itertools::Itertools;

use crate::Tile;

/// What happened in a step of `Boggle::explain` or
/// [`BoardMaker::explain`](crate::BoardMaker::explain).
///
/// A cell is a row and a column from 0. The wording counts them from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A path takes its first cell.
    Start {
        /// The cell.
        cell: (usize, usize),
        /// What it shows.
        tile: Tile,
    },
    /// A path goes on to a neighbour of its last cell.
    GoOn {
        /// The neighbour.
        cell: (usize, usize),
        /// What it shows.
        tile: Tile,
    },
    /// No tile on the board starts the word.
    NoStart,
    /// No neighbour of a path's last cell continues the word.
    Stuck {
        /// The last cell.
        cell: (usize, usize),
        /// The next letter of the word, in lower case.
        wanted: char,
        /// Whether the capital of i is İ.
        turkic: bool,
        /// Whether the rules let the path return to cells that it has used.
        reuse: bool,
    },
    /// No cell continues the word. A tile of several letters begins as it should, but goes on otherwise.
    Misfit {
        /// Its cell.
        cell: (usize, usize),
        /// What it shows.
        tile: Tile,
    },
    /// A path spells the whole word.
    Spelled {
        /// Its cells, in order.
        path: Vec<(usize, usize)>,
    },
    /// On a board that is being made, a letter of a word gets its cell.
    #[non_exhaustive]
    Place {
        /// The word, in lower case.
        word: String,
        /// The letter.
        tile: Tile,
        /// The cell.
        cell: (usize, usize),
        /// Whether the cell showed that letter already.
        is_shared: bool,
    },
    /// No cell is left for a letter of a word.
    #[non_exhaustive]
    NoPlace {
        /// The word, in lower case.
        word: String,
        /// The letter.
        tile: Tile,
    },
    /// The words need more cells than the board has.
    #[non_exhaustive]
    Crowded {
        /// The fewest cells that hold all their letters.
        needed: usize,
        /// The cells of the board.
        cells: usize,
    },
    /// Every letter of every word has its cell.
    AllPlaced,
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start { cell, tile } => write!(out, "start at {tile} ({})", name(cell)),
            Self::GoOn { cell, tile } => write!(out, "go on to {tile} ({})", name(cell)),
            Self::NoStart => write!(out, "no tile starts the word"),
            Self::Stuck { cell, wanted, turkic, reuse } => {
                let wanted = if *turkic && *wanted == 'i' { 'İ' } else { *wanted };
                let unused = if *reuse { "" } else { "unused " };
                write!(out, "no {unused}{} is next to {}", wanted.to_uppercase(), name(cell))
            }
            Self::Misfit { cell, tile } => {
                write!(out, "no tile fits; on {} the whole of {tile} must be used", name(cell))
            }
            Self::Spelled { path } => write!(out, "{}", path.iter().map(name).format(" ")),
            Self::Place { word, tile, cell, is_shared: false } => {
                write!(out, "put {tile} on {} for {word}", name(cell))
            }
            Self::Place { word, tile, cell, is_shared: true } => {
                write!(out, "use the {tile} on {} for {word}", name(cell))
            }
            Self::NoPlace { word, tile } => write!(out, "no cell is left for the {tile} of {word}"),
            Self::Crowded { needed, cells } => {
                write!(out, "the letters need {needed} cells, and there are {cells}")
            }
            Self::AllPlaced => write!(out, "every word has a path"),
        }
    }
}

fn name((row, column): &(usize, usize)) -> String {
    format!("{},{}", row + 1, column + 1)
}
