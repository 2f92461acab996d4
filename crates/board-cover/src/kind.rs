//! A piece as the searches see it.

use crate::names::PieceName;
use crate::shape::Shape;

/// All interchangeable copies of one piece.
#[derive(Debug, Clone)]
pub(crate) struct Kind {
    /// The names of its *pictures*, the drawings of it in the input. There may be several.
    pub(crate) names: Vec<PieceName>,
    /// The different shapes that it can be turned and flipped into, sorted. There is at least one.
    pub(crate) orientations: Vec<Shape>,
    /// Exactly how many copies a tiling uses, if that is fixed.
    pub(crate) supply: Option<usize>,
}

impl Kind {
    /// The cells that one copy covers.
    pub(crate) fn size(&self) -> usize {
        self.orientations[0].cells().len()
    }

    pub(crate) fn has_fixed_supply(&self) -> bool {
        self.supply.is_some()
    }

    /// The piece's name, if it has just one and that is a single letter.
    pub(crate) fn letter(&self) -> Option<char> {
        let [PieceName::Given(name)] = self.names.as_slice() else { return None };
        name.parse::<char>().ok().filter(|letter| letter.is_alphabetic())
    }
}
