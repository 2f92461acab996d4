//! What a step of a trace says.

use std::fmt;

use itertools::Itertools;
use polyomino::{Coordinates, PieceName, joined};

/// What happened in one [`Step`](crate::Step) of the plain search. Get it with `step.event.get()`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece is put on the board. The step that takes it off again has the same event.
    #[non_exhaustive]
    Put {
        /// The piece's names: one for each of its pictures.
        names: Vec<PieceName>,
        /// The cells that it covers, in reading order.
        cells: Vec<Coordinates>,
    },
    /// A cell that need not be covered is passed over.
    #[non_exhaustive]
    LeaveBare {
        /// That cell.
        cell: Coordinates,
    },
    /// A dead end: no piece fits on the first free cell.
    #[non_exhaustive]
    NothingFits {
        /// That cell.
        cell: Coordinates,
    },
    /// A dead end: the board is full, but a fixed supply is not used up.
    PiecesLeftOver,
    /// A tiling is complete.
    Covered,
    /// A dead end in a search for the most pieces: this branch cannot beat the best packing so far.
    #[non_exhaustive]
    CutOff {
        /// The pieces on the board.
        pieces: usize,
        /// The bound: no more than this can be added.
        room: usize,
        /// The pieces of the best packing so far.
        best: usize,
    },
    /// A packing has more pieces than any before it.
    #[non_exhaustive]
    Packed {
        /// Its pieces.
        pieces: usize,
        /// The cells that it leaves bare.
        bare: usize,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Put { names, cells } => {
                write!(out, "put {} on {}", joined(names), cells.iter().join(" "))
            }
            Self::LeaveBare { cell } => write!(out, "leave {cell} bare"),
            Self::NothingFits { cell } => write!(out, "no piece can cover {cell}"),
            Self::PiecesLeftOver => out.write_str("the board is full, but pieces are left over"),
            Self::Covered => out.write_str("every cell is covered"),
            Self::CutOff { pieces, room, best } => {
                write!(out, "{pieces} placed and room for at most {room} more cannot beat {best}")
            }
            Self::Packed { pieces, bare } => {
                write!(out, "{pieces} placed and {bare} left bare, the best so far")
            }
        }
    }
}
