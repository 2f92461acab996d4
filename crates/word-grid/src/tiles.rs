//! A board as the rules read it.
//!
//! Tiles and words are compared by their *parts*. In English a part is simply a letter. For the
//! letters that take several tiles, such as ß as S and S, see `letters/parts.rs`. Korean letters,
//! the *jamo*, are written in blocks of a syllable, and a tile may show either.

use crate::letters::folding::{Folding, fills_a_blank};
use crate::letters::hangul;
use crate::letters::parts::{self, Cutter, Part, Whole};
use crate::{Board, Rules, Tile, Word};

/// A board as the rules read it. A cell is its index in the grid, counted row by row.
///
/// Tiles and words are compared by their [`Part`]s. In English, a part is simply a letter.
pub struct Tiles<'a> {
    /// The board.
    pub board: &'a Board,
    /// The rules.
    pub rules: &'a Rules,
    /// The parts of each cell. Blanks and blocked cells have none.
    pub(crate) texts: Vec<Vec<Part>>,
    /// Cuts letters into parts. The tiles of this board decide how finely.
    pub(crate) cutter: Cutter,
    /// Whether some tile shows a whole Korean syllable.
    has_syllables: bool,
}

impl<'a> Tiles<'a> {
    pub(crate) fn new(board: &'a Board, rules: &'a Rules, folding: &Folding) -> Self {
        let has_syllables = board.has_letter(hangul::is_syllable);
        let cutter = Cutter {
            into_jamo: board.has_letter(hangul::is_jamo),
            into_voicing_marks: board.has_letter(parts::is_voicing_mark),
            is_capital: false,
        };
        let mut texts = Vec::new();
        for tile in board.grid().cells() {
            let text = match tile {
                Tile::Letter('q') if rules.qu => "qu".to_owned(),
                _ => tile.letters().collect(),
            };
            texts.push(cutter.cut_all(folding.fold_accents(text).chars()));
        }
        Self { board, rules, texts, cutter, has_syllables }
    }

    /// The tiles of `board`, with their accents dropped where `word` drops its own.
    pub fn for_word(board: &'a Board, word: &Word, rules: &'a Rules) -> Self {
        Self::new(board, rules, &word.folding)
    }

    /// The parts of `word`, cut as the tiles are.
    pub fn parts_of(&self, word: &Word) -> Vec<Part> {
        let cutter = Cutter { is_capital: word.has_capital_ss, ..self.cutter };
        cutter.cut_all(word.letters.iter().copied())
    }

    /// The number of cells.
    pub fn cell_count(&self) -> usize {
        self.texts.len()
    }

    pub(crate) fn is_blank(&self, cell: usize) -> bool {
        self.board.grid()[cell] == Tile::Blank
    }

    /// What a blank stands for where a word has `part`: one whole letter. A Korean syllable is one
    /// letter too, unless all the Korean tiles are jamo.
    pub(crate) fn letter_at(&self, part: &Part) -> Whole {
        match part.syllable {
            Some(syllable) if self.has_syllables => syllable,
            _ => part.letter,
        }
    }

    /// The letter that starts with `part`, or the part itself if it is a later one of its letter.
    pub fn symbol_at(&self, part: &Part) -> char {
        let letter = self.letter_at(part);
        if letter.is_at_start() { letter.symbol } else { part.symbol }
    }

    /// How many parts a cell takes from a word, if `part` is one of them.
    pub fn length(&self, cell: usize, part: &Part) -> usize {
        match self.texts[cell].len() {
            // A blank has no parts of its own, and takes all those of one letter.
            0 => self.letter_at(part).parts.into(),
            length => length,
        }
    }

    /// Whether a cell shows the first of `wanted`, or the first few.
    pub fn starts(&self, cell: usize, wanted: &[Part]) -> bool {
        if self.is_blank(cell) {
            let fits =
                |part: &Part| self.letter_at(part).is_at_start() && fills_a_blank(part.symbol);
            return wanted.first().is_some_and(fits);
        }
        let text = &self.texts[cell];
        !text.is_empty() && parts::starts(text, wanted)
    }

    /// The cells that a word can move on to from `cell`, in reading order.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<'a> {
        let grid = self.board.grid();
        self.rules.neighbours.steps().iter().filter_map(move |&step| grid.step(cell, step))
    }

    /// Whether `path` has not used `cell`, or may use it again.
    pub fn is_free(&self, cell: usize, path: &[usize]) -> bool {
        self.rules.reuse || !path.contains(&cell)
    }
}
