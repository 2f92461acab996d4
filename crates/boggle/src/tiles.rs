//! A board as the rules read it.

use rustc_hash::FxHashMap;

use crate::{Accents, Board, Rules, Tile};

pub(crate) struct Tiles<'a> {
    pub(crate) board: &'a Board,
    pub(crate) rules: &'a Rules,
    /// The different texts on the board, each with its cells.
    pub(crate) cells_by_text: FxHashMap<Vec<char>, Vec<usize>>,
    /// The letters of each cell. Blanks and blocked cells have none.
    texts: Vec<Vec<char>>,
}

impl<'a> Tiles<'a> {
    pub(crate) fn new(
        board: &'a Board,
        rules: &'a Rules,
        accents: Accents,
        reversed: bool,
    ) -> Self {
        let text = |tile: &Tile| {
            let text = accents.apply(match tile {
                Tile::Blocked | Tile::Blank => String::new(),
                Tile::Letter('q') if rules.qu => "qu".to_owned(),
                Tile::Letter(letter) => letter.to_string(),
                Tile::Letters(text) => text.to_string(),
            });
            if reversed { text.chars().rev().collect() } else { text.chars().collect() }
        };
        let texts: Vec<Vec<char>> = board.grid().cells().iter().map(text).collect();
        let mut cells_by_text = FxHashMap::<_, Vec<_>>::default();
        for (cell, text) in texts.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            cells_by_text.entry(text.clone()).or_default().push(cell);
        }
        Self { board, rules, cells_by_text, texts }
    }

    pub(crate) fn is_blank(&self, cell: usize) -> bool {
        self.board.grid()[cell] == Tile::Blank
    }

    /// How many letters a cell takes from a word.
    pub(crate) fn length(&self, cell: usize) -> usize {
        self.texts[cell].len().max(1)
    }

    /// Whether a cell can be the last of a path that spells `letters`, going by its own text alone.
    pub(crate) fn ends(&self, cell: usize, letters: &[char]) -> bool {
        self.is_blank(cell)
            || (!self.texts[cell].is_empty() && letters.ends_with(&self.texts[cell]))
    }
}
