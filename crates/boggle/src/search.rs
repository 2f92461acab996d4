//! The textbook's search as a [`Search`], for any rules and for tiles of any length.

use backtracking_core::{Explain, Search};
use itertools::Either;
use word_grid::{Event, Part, Tile, Tiles, Word};

/// A path that spells the start of a word. A choice is the next cell.
pub(crate) struct Spelling<'a> {
    tiles: &'a Tiles<'a>,
    /// In English, a part is a letter. The German ß has two, since S and S can spell it.
    word: Vec<Part>,
    /// Whether the capital of i is İ, as in Turkish. Only the text of a dead end needs that.
    turkic: bool,
    path: Vec<usize>,
    /// How many parts of the word the path spells. With a tile such as Qu, that is more than its cells.
    spelled: usize,
}

impl<'a> Spelling<'a> {
    pub(crate) fn new(tiles: &'a Tiles<'a>, word: &Word) -> Self {
        let turkic = word.is_turkic();
        Self { tiles, word: tiles.parts_of(word), turkic, path: Vec::new(), spelled: 0 }
    }

    /// The next letter, or the next part of a letter that the path has begun.
    fn wanted(&self) -> char {
        self.tiles.symbol_at(&self.word[self.spelled])
    }

    /// What a cell stands for under the rules.
    fn tile(&self, cell: usize) -> Tile {
        match &self.tiles.board.grid()[cell] {
            Tile::Letter('q') if self.tiles.rules.qu => Tile::Letters("qu".into()),
            tile => tile.clone(),
        }
    }

    /// Whether a free cell begins with the wanted letter and has more, as QU does for Q.
    fn only_begins_right(&self, cell: usize) -> bool {
        matches!(self.tile(cell), Tile::Letters(letters) if letters.starts_with(self.wanted()))
            && self.tiles.is_free(cell, &self.path)
    }
}

impl<'a> Search for Spelling<'a> {
    type Choice = usize;

    // Base case: every letter has its cell.
    fn is_solution(&self) -> bool {
        self.spelled == self.word.len()
    }

    // The first letter may be anywhere, and each later one lies beside the one before.
    // A range and the neighbours are iterators of two types, which `Either` makes into one.
    // `use<'a>` says that the iterator borrows only the tiles, so the path may change meanwhile.
    fn choices(&self) -> impl Iterator<Item = usize> + use<'a> {
        if self.is_solution() {
            return Either::Left(0..0);
        }
        match self.path.last() {
            None => Either::Left(0..self.tiles.cell_count()),
            Some(&last) => Either::Right(self.tiles.neighbours(last)),
        }
    }

    fn allows(&self, cell: usize) -> bool {
        let rest = &self.word[self.spelled..];
        self.tiles.starts(cell, rest) && self.tiles.is_free(cell, &self.path)
    }

    // Choose: this cell stands for the next letter.
    fn apply(&mut self, cell: usize) {
        self.path.push(cell);
        self.spelled += self.tiles.length(cell, &self.word[self.spelled]);
    }

    // Recurse: between `apply` and `undo`, the core's driver spells the rest of the word.

    // Undo: free the cell for other paths.
    fn undo(&mut self, cell: usize) {
        self.path.pop();
        self.spelled -= self.tiles.length(cell, &self.word[self.spelled - 1]);
    }
}

impl Explain for Spelling<'_> {
    type Event = Event;

    fn on_choice(&self, choice: usize) -> Event {
        let cell = self.tiles.board.position(choice);
        let tile = self.tile(choice);
        if self.path.len() == 1 { Event::Start { cell, tile } } else { Event::GoOn { cell, tile } }
    }

    fn choice_marks(&self, cell: usize) -> Vec<usize> {
        vec![cell]
    }

    fn on_dead_end(&self) -> Event {
        if let Some(cell) = self.choices().find(|&cell| self.only_begins_right(cell)) {
            return Event::Misfit { cell: self.tiles.board.position(cell), tile: self.tile(cell) };
        }
        match self.path.last() {
            None => Event::NoStart,
            Some(&last) => Event::Stuck {
                cell: self.tiles.board.position(last),
                wanted: self.wanted(),
                turkic: self.turkic,
                reuse: self.tiles.rules.reuse,
            },
        }
    }

    fn on_solution(&self) -> Event {
        Event::Spelled { path: self.tiles.board.positions(&self.path) }
    }
}
