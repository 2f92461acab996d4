//! The `boggle` crate's plain search, steered by the table of `reach.rs`.
//!
//! The table says where each prefix can end, so this search starts with the last letter and climbs
//! the table. For CATS, on the board and with the table of `reach.rs`:
//!
//! ```text
//! C A T S      0 1 2 3      CATS ends at 3:                    take 3
//! T X X A      4 5 6 7      CAT ends at 2 or 4; next to 3 is   2
//!                           CA ends at 1; next to 2 is         1
//!                           C ends at 0; next to 1 is          0
//! ```
//!
//! The A at 7 is next to 2 as well, but CA cannot end there, so it is never tried. Every cell that
//! is tried has a neighbour at which the prefix before it ends, since that is how it got into the
//! table. So the only dead end is a neighbour that the path has already used, as for TCT: 4, 0, and
//! 4 is taken.
//!
//! With reuse there are no dead ends, and a path costs one step for each cell. Without it, a board
//! of nearly all one letter can still take exponential time.

use std::ops::Deref;

use backtracking_core::{LimitError, Limits, Search};
use itertools::Either;

use crate::paths::reach::Reach;
use crate::{Board, Rules, Word};

/// A path that spells the end of the table's prefix, last cell first. A choice is the next cell.
///
/// `R` points to the table: a plain reference, or an `Arc` where the search has to keep it alive.
#[derive(Clone)]
pub struct Guided<R> {
    pub(super) reach: R,
    /// No cell before this one is worth starting from.
    first_start: usize,
    pub(super) path: Vec<usize>,
    /// How many parts of the prefix have no cell yet.
    pub(super) parts_left: usize,
}

impl<'a, R: Deref<Target = Reach<'a>>> Guided<R> {
    /// `None` if the table already shows that there is no path.
    pub fn new(reach: R) -> Option<Self> {
        let first_start = reach.first_end()?;
        Some(Self { parts_left: reach.length(), reach, first_start, path: Vec::new() })
    }
}

impl<'a, R: Deref<Target = Reach<'a>>> Search for Guided<R> {
    type Choice = usize;

    fn is_solution(&self) -> bool {
        self.parts_left == 0
    }

    fn choices(&self) -> impl Iterator<Item = usize> + use<'a, R> {
        if self.is_solution() {
            return Either::Left(0..0);
        }
        match self.path.last() {
            None => Either::Left(self.first_start..self.reach.tiles.cell_count()),
            Some(&last) => Either::Right(self.reach.tiles.neighbours(last)),
        }
    }

    // The plain search asks whether the cell shows one letter. The table answers for all that are left.
    fn allows(&self, cell: usize) -> bool {
        self.reach.can_end_at(self.parts_left, cell) && self.reach.tiles.is_free(cell, &self.path)
    }

    fn apply(&mut self, cell: usize) {
        self.path.push(cell);
        self.parts_left -= self.reach.tile_length(cell, self.parts_left - 1);
    }

    fn undo(&mut self, cell: usize) {
        self.path.pop();
        self.parts_left += self.reach.tile_length(cell, self.parts_left);
    }
}

impl Board {
    /// The first path that spells `word`, as rows and columns from 0, if there is any.
    ///
    /// This is `Boggle::solve` for a board that you keep, to look for one word after another.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// use boggle::{Board, Limits, Rules};
    ///
    /// let board: Board = "ca/ts".parse()?;
    /// let path = board.find(&"at".parse()?, &Rules::default(), &Limits::default())?;
    /// assert_eq!(path, Some(vec![(0, 1), (1, 0)]));
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn find(
        &self,
        word: &Word,
        rules: &Rules,
        limits: &Limits,
    ) -> Result<Option<Vec<(usize, usize)>>, LimitError> {
        let reach = Reach::backwards(self, word, rules, limits)?;
        let Some(mut search) = Guided::new(&reach) else { return Ok(None) };
        let cells = backtracking_core::first(&mut search, limits)?;
        Ok(cells.map(|cells| self.positions(&cells)))
    }
}
