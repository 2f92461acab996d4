//! The pieces, their supplies, and how they may be moved.

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::InputError;

use crate::error::ErrorKind;
use crate::kind::{Kind, Supply};
use crate::motion::Motion;
use crate::piece::Piece;
use crate::shape::Shape;

/// The most pictures in a set of pieces.
pub const MAX_PIECES: usize = 2_000;

/// A set of polyominoes or polycubes. They turn and flip, and are unlimited, unless something says otherwise.
///
/// Take a built-in set with [`named`](Self::named), or parse pictures in `#` and `.`, separated by
/// blank lines. A line above a picture may name it and fix how many are used: `T`, `T x3` or `T x0-1`.
///
/// # Examples
/// ```
/// use polyomino::Pieces;
///
/// let pieces: Pieces = "T x3\n###\n.#.\n\nD\n##".parse()?;
/// assert_eq!(pieces.flipping(false).area(), 4 + 2);
/// # Ok::<(), polyomino::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pieces {
    pub(crate) pictures: Vec<Piece>,
    pub(crate) turning: bool,
    pub(crate) flipping: bool,
}

impl Pieces {
    /// A set of pieces that were built from cells.
    ///
    /// # Errors
    /// If there are none, or more than [`MAX_PIECES`].
    pub fn new(pieces: impl IntoIterator<Item = Piece>) -> Result<Self, InputError> {
        let pictures = pieces.into_iter().take(MAX_PIECES + 1).collect_vec();
        LimitError::check_size(pictures.len(), MAX_PIECES, "pieces")?;
        if pictures.is_empty() {
            return Err(InputError::of(ErrorKind::NoPieces));
        }
        Ok(Self { pictures, turning: true, flipping: true })
    }

    /// Lets each piece whose supply is open be used once or not at all.
    #[must_use]
    pub fn at_most_once(mut self) -> Self {
        for picture in &mut self.pictures {
            picture.supply.get_or_insert(Supply { least: 0, most: 1 });
        }
        self
    }

    /// Uses each piece exactly once, unless its supply is already fixed.
    #[must_use]
    pub fn once(mut self) -> Self {
        for picture in &mut self.pictures {
            picture.supply = Some(picture.supply.unwrap_or(Supply::exactly(1)));
        }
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

    /// How many pictures there are.
    pub fn count(&self) -> usize {
        self.pictures.len()
    }

    /// The cells that one of each picture covers.
    pub fn area(&self) -> usize {
        self.pictures.iter().map(|picture| picture.shape.cells().len()).sum()
    }

    /// Merges the pictures that can be moved onto each other, since they are copies of one piece.
    /// Kept apart, they would make the search find the same tiling once for each way to swap them.
    pub(crate) fn kinds(&self, in_a_box: bool) -> Result<Vec<Kind>, InputError> {
        let mut kinds: Vec<Kind> = Vec::new();
        for picture in &self.pictures {
            let name = picture.name.clone();
            let orientations = self.orientations_of(&picture.shape, in_a_box);
            let Some(twin) = kinds.iter_mut().find(|kind| kind.orientations == orientations) else {
                kinds.push(Kind { names: [name].into(), orientations, supply: picture.supply });
                continue;
            };
            twin.supply = match (twin.supply, picture.supply) {
                (Some(so_far), Some(more)) => {
                    Some(Supply { least: so_far.least + more.least, most: so_far.most + more.most })
                }
                (None, None) => None,
                _ => {
                    let earlier = twin.names.to_vec();
                    return Err(InputError::of(ErrorKind::MixedSupply { earlier, later: name }));
                }
            };
            twin.names = twin.names.iter().cloned().chain([name]).collect();
        }
        // Pieces that must be used are tried first, or a search would find them left over at the end.
        kinds.sort_by_key(|kind| !kind.is_limited());
        Ok(kinds)
    }

    fn orientations_of(&self, shape: &Shape, in_a_box: bool) -> Vec<Shape> {
        let is_flat = !in_a_box && shape.is_flat();
        let is_allowed = |motion: &Motion| match is_flat {
            true => motion.is_allowed_flat(self.turning, self.flipping),
            // In space a piece is never mirrored. A flat one is flipped by turning it over.
            false => motion.is_turn() && (self.turning || *motion == Motion::IDENTITY),
        };
        let motions = Motion::all().filter(is_allowed);
        // A symmetric piece looks the same after several motions, and must be tried only once.
        motions.map(|motion| shape.moved(motion)).sorted().dedup().collect()
    }
}
