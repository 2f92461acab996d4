//! What a dictionary yields on a board.

/// A word on a board.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundWord {
    /// The word, as the dictionary spells it.
    pub word: String,
    /// Its points.
    pub points: u32,
    /// One path that spells it, as rows and columns from 0.
    pub path: Vec<(usize, usize)>,
}

/// The sum of all words on a board, each counted once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Score {
    /// Their points.
    pub points: u64,
    /// Their number.
    pub words: u64,
}

impl Score {
    /// A score to compare with, such as the least that a board should have.
    pub fn new(points: u64, words: u64) -> Self {
        Self { points, words }
    }
}
