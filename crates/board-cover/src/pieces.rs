//! The pieces, their supplies, and how they may be moved.

use itertools::Itertools;
use puzzle_input::InputError;

use crate::input::piece_file;
use crate::shape::{Motion, Shape};

/// The most pictures in a set of pieces.
pub const MAX_PIECES: usize = 2_000;

/// The most cells in one piece.
pub const MAX_PIECE_CELLS: usize = 256;

const BUILT_IN: [(&str, &str); 5] = [
    ("l-tromino", "L/##/#."),
    ("domino", "D/##"),
    ("trominoes", "I/###/L/##/#."),
    ("tetrominoes", "I/####/L/###/#../O/##/##/S/.##/##./T/###/.#."),
    (
        "pentominoes",
        "F/.##/##./.#./I/#####/L/####/#.../N/###./..##/P/###/##./T/###/.#./.#./U/#.#/###/\
         V/#../#../###/W/#../##./.##/X/.#./###/.#./Y/####/.#../Z/##./.#./.##",
    ),
];

/// A set of polyominoes. They turn and flip, and are unlimited, unless something says otherwise.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pieces {
    drawn: Vec<Drawn>,
    turning: bool,
    flipping: bool,
}

/// One picture of a piece file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Drawn {
    pub(crate) name: Option<String>,
    pub(crate) shape: Shape,
    pub(crate) supply: Option<usize>,
}

/// All interchangeable copies of one piece.
#[derive(Debug, Clone)]
pub(crate) struct Kind {
    /// The names of its pictures.
    pub(crate) names: Vec<String>,
    pub(crate) orientations: Vec<Shape>,
    /// Exactly how many a tiling uses, if that is fixed.
    pub(crate) supply: Option<usize>,
}

impl Kind {
    pub(crate) fn size(&self) -> usize {
        self.orientations[0].cells().len()
    }

    pub(crate) fn name(&self) -> String {
        self.names.join("/")
    }
}

impl Pieces {
    /// The L of three cells.
    pub fn l_tromino() -> Self {
        Self::named("l-tromino").expect("it is built in")
    }

    /// `l-tromino`, `domino`, `trominoes`, `tetrominoes` or `pentominoes`.
    pub fn named(name: &str) -> Option<Self> {
        let (_, pictures) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Self::parse(&pictures.replace('/', "\n")).ok()
    }

    /// Reads pictures in `#` and `.`, separated by blank lines. A line above one may name it and
    /// fix how many are used: `T`, or `T x3`.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        Ok(Self { drawn: piece_file::parse(text)?, turning: true, flipping: true })
    }

    /// Uses each piece exactly once, unless its supply is already fixed.
    #[must_use]
    pub fn once(mut self) -> Self {
        self.drawn.iter_mut().for_each(|piece| _ = piece.supply.get_or_insert(1));
        self
    }

    /// Whether pieces may be turned. If not, a flip is left to right.
    #[must_use]
    pub fn turning(self, turning: bool) -> Self {
        Self { turning, ..self }
    }

    /// Whether pieces may be flipped over.
    #[must_use]
    pub fn flipping(self, flipping: bool) -> Self {
        Self { flipping, ..self }
    }

    /// The cells that one of each picture covers.
    pub fn area(&self) -> usize {
        self.drawn.iter().map(|piece| piece.shape.cells().len()).sum()
    }

    /// Merges the pictures that can be moved onto each other, since they are copies of one piece.
    pub(crate) fn kinds(&self) -> Result<Vec<Kind>, InputError> {
        let mut kinds: Vec<Kind> = Vec::new();
        for (piece, number) in self.drawn.iter().zip(1..) {
            let motions =
                Motion::all().filter(|motion| motion.is_allowed(self.turning, self.flipping));
            let orientations =
                motions.map(|motion| piece.shape.moved(motion)).sorted().dedup().collect_vec();
            let name = piece.name.clone().unwrap_or_else(|| format!("piece {number}"));
            let Some(twin) = kinds.iter_mut().find(|kind| kind.orientations == orientations) else {
                kinds.push(Kind { names: vec![name], orientations, supply: piece.supply });
                continue;
            };
            if twin.supply.is_some() != piece.supply.is_some() {
                let twin = twin.name();
                return Err(InputError::new(format!(
                    "{twin} and {name} are the same piece, but only one has a fixed supply"
                )));
            }
            twin.supply = twin.supply.zip(piece.supply).map(|(some, more)| some + more);
            twin.names.push(name);
        }
        // Pieces that must be used are tried first, or a search would find them left over at the end.
        kinds.sort_by_key(|kind| kind.supply.is_none());
        Ok(kinds)
    }
}
