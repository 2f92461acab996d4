//! Counts the paths that spell a word. If cells may be reused, it does so without meeting them.
//!
//! With reuse, the ways to finish a path depend only on its last cell and on the letters left. So
//! paths that agree in those two are merged into one state, which carries their number. For ABA:
//!
//! ```text
//! A B      0 1      after A:     1 path at cell 0,  1 at cell 3
//! B A      2 3      after AB:    2 paths at cell 1, 2 at cell 2
//!                   after ABA:   4 paths at cell 0, 4 at cell 3: 8 in all
//! ```
//!
//! That costs a few additions for each cell and letter, while the paths can grow eightfold with
//! every letter. Without reuse a path's whole past matters, and the paths are counted one by one.

use backtracking_core::{BigUint, Keyed, LimitError, Limits, Restore, count_by_level, par_count};

use crate::paths::guided::Guided;
use crate::paths::reach::Reach;

impl Reach<'_> {
    /// The number of paths that spell the table's word.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn count_paths(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        match Guided::new(self) {
            None => Ok(BigUint::ZERO),
            Some(search) if self.tiles.rules.reuse => count_by_level(&search, limits),
            Some(search) => par_count(&search, limits),
        }
    }
}

/// The core merges paths that have the same level and key. The level is the parts spelled. The key
/// is the last cell, which tells the whole future only if cells may be reused.
impl Keyed for Guided<&Reach<'_>> {
    type Key = Option<usize>;

    fn key(&self) -> Option<usize> {
        self.path.last().copied()
    }

    fn level(&self) -> usize {
        self.reach.length() - self.parts_left
    }
}

impl Restore for Guided<&Reach<'_>> {
    fn restore(&mut self, level: usize, last_cell: &Option<usize>) {
        self.parts_left = self.reach.length() - level;
        self.path.clear();
        self.path.extend(last_cell);
    }

    fn last_level(&self) -> Option<usize> {
        Some(self.reach.length())
    }
}
