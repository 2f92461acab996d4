//! A piece as the searches see it.

use std::sync::Arc;

use crate::names::PieceName;
use crate::shape::Shape;

/// How many copies of a piece a tiling uses, where that is limited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Supply {
    /// The copies that it must use.
    pub least: usize,
    /// The copies that it may use.
    pub most: usize,
}

impl Supply {
    pub(crate) const fn exactly(copies: usize) -> Self {
        Self { least: copies, most: copies }
    }
}

/// All interchangeable copies of one piece.
#[derive(Debug, Clone)]
pub struct Kind {
    /// The names of its *pictures*, the drawings of it in the input. There may be several.
    pub names: Arc<[PieceName]>,
    /// The different shapes that it can be turned and flipped into, sorted. There is at least one.
    pub orientations: Vec<Shape>,
    /// `None` if a tiling may use any number.
    pub supply: Option<Supply>,
}

impl Kind {
    /// A cell that stays bare is treated as one more piece, which fits only where that is allowed.
    pub fn bare() -> Self {
        Self { names: Arc::new([]), orientations: vec![Shape::new([[0; 3]])], supply: None }
    }

    /// Whether this is that pretend piece.
    pub fn is_bare(&self) -> bool {
        self.names.is_empty()
    }

    /// Whether it is a real piece, of which a copy is to be had.
    pub(crate) fn is_usable(&self) -> bool {
        !self.is_bare() && self.most() > 0
    }

    /// The cells that one copy covers.
    pub fn size(&self) -> usize {
        self.orientations[0].cells().len()
    }

    pub(crate) fn is_limited(&self) -> bool {
        self.supply.is_some()
    }

    /// The copies that a tiling must use.
    pub fn least(&self) -> usize {
        self.supply.map_or(0, |supply| supply.least)
    }

    /// The copies that a tiling may use.
    pub fn most(&self) -> usize {
        self.supply.map_or(usize::MAX, |supply| supply.most)
    }

    /// The piece's name, if it has just one and that is a single letter.
    pub(crate) fn letter(&self) -> Option<char> {
        let [PieceName::Given(name)] = &*self.names else { return None };
        name.parse::<char>().ok().filter(|letter| letter.is_alphabetic())
    }
}

/// The cells that the copies which must be used cover together.
pub(crate) fn fixed_area(kinds: &[Kind]) -> usize {
    kinds.iter().map(|kind| kind.least().saturating_mul(kind.size())).fold(0, usize::saturating_add)
}
