//! How words are traced and scored.

/// The cells that a word can move on to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Neighbours {
    /// Those that share an edge.
    Four,
    /// Those that share an edge or a corner.
    #[default]
    Eight,
}

impl Neighbours {
    /// The step to each neighbour, as rows down and columns to the right, in reading order.
    pub(crate) fn steps(self) -> &'static [(isize, isize)] {
        match self {
            Self::Four => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::Eight => &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
        }
    }
}

/// The rules of the game. Start from the default, which is the classic game, and set fields.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The cells that a word can move on to.
    pub neighbours: Neighbours,
    /// Whether a cell may be used again, though never twice in a row.
    pub reuse: bool,
    /// Whether a tile with a bare Q reads QU.
    pub qu: bool,
    /// The fewest letters of a dictionary word that counts. Finding one given word ignores it.
    pub min_length: usize,
    /// The points for 1, 2, 3 and more letters. The last entry serves for all longer words.
    pub points: Vec<u32>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            neighbours: Neighbours::Eight,
            reuse: false,
            qu: false,
            min_length: 3,
            points: vec![0, 0, 1, 1, 2, 3, 5, 11],
        }
    }
}

impl Rules {
    pub(crate) fn points_for(&self, letters: usize) -> u32 {
        let listed = self.points.get(letters.saturating_sub(1));
        listed.or(self.points.last()).copied().unwrap_or(0)
    }
}
