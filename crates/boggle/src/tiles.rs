//! A board as the rules read it. A cell is its index in the grid, counted row by row.

use crate::{Accents, Board, Rules, Tile};

pub(crate) struct Tiles<'a> {
    pub(crate) board: &'a Board,
    pub(crate) rules: &'a Rules,
    /// The letters of each cell. Blanks and blocked cells have none.
    pub(crate) texts: Vec<Vec<char>>,
}

impl<'a> Tiles<'a> {
    pub(crate) fn new(board: &'a Board, rules: &'a Rules, accents: Accents) -> Self {
        let mut texts = Vec::new();
        for tile in board.grid().cells() {
            let text = match tile {
                Tile::Blocked | Tile::Blank => String::new(),
                Tile::Letter('q') if rules.qu => "qu".to_owned(),
                Tile::Letter(letter) => letter.to_string(),
                Tile::Letters(text) => text.to_string(),
            };
            texts.push(accents.apply(text).chars().collect());
        }
        Self { board, rules, texts }
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.texts.len()
    }

    pub(crate) fn is_blank(&self, cell: usize) -> bool {
        self.board.grid()[cell] == Tile::Blank
    }

    /// How many letters a cell takes from a word. A blank takes one.
    pub(crate) fn length(&self, cell: usize) -> usize {
        self.texts[cell].len().max(1)
    }

    /// Whether a cell shows the first of `letters`, or the first few.
    pub(crate) fn starts(&self, cell: usize, letters: &[char]) -> bool {
        let text = &self.texts[cell];
        self.is_blank(cell) || (!text.is_empty() && letters.starts_with(text))
    }

    /// The cells that a word can move on to from `cell`, in reading order.
    pub(crate) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<'a> {
        let grid = self.board.grid();
        self.rules.neighbours.steps().iter().filter_map(move |&step| grid.step(cell, step))
    }

    /// Whether `path` has not used `cell`, or may use it again.
    pub(crate) fn is_free(&self, cell: usize, path: &[usize]) -> bool {
        self.rules.reuse || !path.contains(&cell)
    }
}
