//! A rectangle of tiles.

use std::fmt;

use backtracking_core::{LimitError, Limits, Trace};
use itertools::Itertools;
use puzzle_input::Grid;

use crate::fast::guided::Guided;
use crate::fast::reach::Reach;
use crate::search::Spelling;
use crate::tiles::Tiles;
use crate::{Rules, Word};

/// The most cells in a board.
pub const MAX_CELLS: usize = 250_000;

/// The most letters on one tile.
pub const MAX_TILE_LETTERS: usize = 32;

/// What one cell shows. Letters are in lower case; displaying a tile gives it a capital.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// `.`, which no word can pass.
    Blocked,
    /// `?`, which stands for any one letter.
    Blank,
    /// One letter.
    Letter(char),
    /// Several letters, which are used together.
    Letters(Box<str>),
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A capital that does not fold back to its letter, such as SS for ß, would read as another tile.
        let capital = |letter: char| {
            letter
                .to_uppercase()
                .exactly_one()
                .ok()
                .filter(|capital| capital.to_lowercase().eq([letter]))
                .unwrap_or(letter)
        };
        match self {
            Self::Blocked => out.pad("."),
            Self::Blank => out.pad("?"),
            Self::Letter(letter) => capital(*letter).fmt(out),
            Self::Letters(text) => out.pad(
                &text.chars().take(1).map(capital).chain(text.chars().skip(1)).collect::<String>(),
            ),
        }
    }
}

/// A rectangle of tiles.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board(pub(crate) Grid<Tile>);

impl Board {
    /// The tiles.
    pub fn grid(&self) -> &Grid<Tile> {
        &self.0
    }

    /// The first path that spells `word`, as rows and columns from 0, if there is any.
    pub fn find(
        &self,
        word: &Word,
        rules: &Rules,
        limits: &Limits,
    ) -> Result<Option<Vec<(usize, usize)>>, LimitError> {
        let reach = Reach::backwards(Tiles::new(self, rules, word.accents), &word.letters, limits)?;
        let Some(mut search) = Guided::new(&reach) else { return Ok(None) };
        Ok(backtracking_core::first(&mut search, limits)?.map(|cells| self.positions(&cells)))
    }

    /// The first `most_steps` steps of the plain search for `word`. A choice is marked with its
    /// cell, as an index into the grid.
    pub fn explain(
        &self,
        word: &Word,
        rules: &Rules,
        most_steps: usize,
        limits: &Limits,
    ) -> Result<Trace, LimitError> {
        let tiles = Tiles::new(self, rules, word.accents);
        backtracking_core::trace(&mut Spelling::new(&tiles, &word.letters), most_steps, limits)
    }

    /// The row and column of the cell at this index of the grid.
    pub(crate) fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.0.columns(), cell % self.0.columns())
    }

    pub(crate) fn positions(&self, cells: &[usize]) -> Vec<(usize, usize)> {
        cells.iter().map(|&cell| self.position(cell)).collect()
    }
}

/// One row a line, with spaces between the tiles.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .cells()
            .chunks(self.0.columns())
            .try_for_each(|row| writeln!(out, "{}", row.iter().format(" ")))
    }
}
