//! The textbook's search as a [`Search`], for tiles of any length.

use backtracking_core::{Narrate, Search};
use itertools::Itertools;

use crate::fast::reach::Reach;
use crate::tiles::Tiles;

/// Uses up `letters` from the end. A choice is a cell.
pub(crate) struct Tracing<'a> {
    tiles: &'a Tiles<'a>,
    letters: &'a [char],
    /// With a guide, the search enters only cells from which the other letters can be reached.
    guide: Option<&'a Reach<'a>>,
    left: usize,
    path: Vec<usize>,
}

impl<'a> Tracing<'a> {
    pub(crate) fn new(
        tiles: &'a Tiles<'a>,
        letters: &'a [char],
        guide: Option<&'a Reach<'a>>,
    ) -> Self {
        Self { tiles, letters, guide, left: letters.len(), path: Vec::new() }
    }

    fn name(&self, cell: usize) -> String {
        let columns = self.tiles.board.grid().columns();
        format!("{},{}", cell / columns + 1, cell % columns + 1)
    }
}

impl<'a> Search for Tracing<'a> {
    type Choice = usize;

    fn choices(&self) -> impl Iterator<Item = usize> + use<'a> {
        let grid = self.tiles.board.grid();
        let (starts, from, steps) = match self.path.last() {
            _ if self.left == 0 => (0..0, 0, &[][..]),
            None => {
                (self.guide.and_then(Reach::first_end).unwrap_or(0)..grid.cells().len(), 0, &[][..])
            }
            Some(&cell) => (0..0, cell, self.tiles.rules.neighbours.steps()),
        };
        starts.chain(steps.iter().filter_map(move |&step| grid.step(from, step)))
    }

    fn allows(&self, cell: usize) -> bool {
        let fits = match self.guide {
            Some(reach) => reach.can_end_at(self.left, cell),
            None => self.tiles.ends(cell, &self.letters[..self.left]),
        };
        fits && (self.tiles.rules.reuse || !self.path.contains(&cell))
    }

    fn apply(&mut self, cell: usize) {
        self.left -= self.tiles.length(cell);
        self.path.push(cell);
    }

    fn undo(&mut self, cell: usize) {
        self.left += self.tiles.length(cell);
        self.path.pop();
    }

    fn is_solution(&self) -> bool {
        self.left == 0
    }
}

impl Narrate for Tracing<'_> {
    fn describe(&self, cell: usize) -> String {
        let verb = if self.path.len() == 1 { "start at" } else { "go on to" };
        format!("{verb} {} ({})", self.tiles.board.grid()[cell], self.name(cell))
    }

    fn marks(&self, cell: usize) -> Vec<usize> {
        vec![cell]
    }

    fn dead_end(&self) -> String {
        let wanted = self.letters[self.left - 1].to_uppercase();
        match self.path.last() {
            Some(&cell) if self.tiles.rules.reuse => {
                format!("no {wanted} is next to {}", self.name(cell))
            }
            Some(&cell) => format!("no unused {wanted} is next to {}", self.name(cell)),
            None => "no tile starts the word".to_owned(),
        }
    }

    fn solution(&self) -> String {
        self.path.iter().map(|&cell| self.name(cell)).join(" ")
    }
}
