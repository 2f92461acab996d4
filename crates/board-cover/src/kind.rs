//! A piece as the searches see it.

use std::sync::Arc;

use crate::names::PieceName;
use crate::shape::Shape;

/// How many copies of a piece a tiling uses, where that is limited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Supply {
    pub(crate) least: usize,
    pub(crate) most: usize,
}

impl Supply {
    pub(crate) const fn exactly(copies: usize) -> Self {
        Self { least: copies, most: copies }
    }
}

/// All interchangeable copies of one piece.
#[derive(Debug, Clone)]
pub(crate) struct Kind {
    /// The names of its *pictures*, the drawings of it in the input. There may be several.
    pub(crate) names: Arc<[PieceName]>,
    /// The different shapes that it can be turned and flipped into, sorted. There is at least one.
    pub(crate) orientations: Vec<Shape>,
    /// `None` if a tiling may use any number.
    pub(crate) supply: Option<Supply>,
}

impl Kind {
    /// A cell that stays bare is treated as one more piece, which fits only where that is allowed.
    pub(crate) fn bare() -> Self {
        Self { names: Arc::new([]), orientations: vec![Shape::new([[0; 3]])], supply: None }
    }

    pub(crate) fn is_bare(&self) -> bool {
        self.names.is_empty()
    }

    /// The cells that one copy covers.
    pub(crate) fn size(&self) -> usize {
        self.orientations[0].cells().len()
    }

    pub(crate) fn is_limited(&self) -> bool {
        self.supply.is_some()
    }

    /// The copies that a tiling must use.
    pub(crate) fn least(&self) -> usize {
        self.supply.map_or(0, |supply| supply.least)
    }

    /// The copies that a tiling may use.
    pub(crate) fn most(&self) -> usize {
        self.supply.map_or(usize::MAX, |supply| supply.most)
    }

    /// The piece's name, if it has just one and that is a single letter.
    pub(crate) fn letter(&self) -> Option<char> {
        let [PieceName::Given(name)] = &*self.names else { return None };
        name.parse::<char>().ok().filter(|letter| letter.is_alphabetic())
    }
}
