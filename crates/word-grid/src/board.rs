//! A rectangle of tiles.

use std::fmt;

use itertools::Itertools;
use puzzle_input::{Grid, Span, lines};
use unicode_normalization::UnicodeNormalization;

use crate::letters::hangul;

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
    /// The letter i under the *Turkic rule*: in Turkish its capital is İ, and I is that of ı.
    DottedI,
}

impl Tile {
    /// The tile of one letter in lower case.
    pub(crate) fn of_letter(letter: char, turkic: bool) -> Self {
        if turkic && letter == 'i' { Self::DottedI } else { Self::Letter(letter) }
    }

    /// The letters on this tile. Blanks and blocked cells have none.
    pub(crate) fn letters(&self) -> impl Iterator<Item = char> {
        let (one, several) = match self {
            Self::Blocked | Self::Blank => (None, ""),
            Self::Letter(letter) => (Some(*letter), ""),
            Self::Letters(text) => (None, &**text),
            Self::DottedI => (Some('i'), ""),
        };
        one.into_iter().chain(several.chars())
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blocked => out.pad("."),
            Self::Blank => out.pad("?"),
            Self::DottedI => out.pad("İ"),
            Self::Letter(letter) => capital(standing_alone(*letter)).fmt(out),
            Self::Letters(text) => {
                let mut letters = text.chars();
                let first = letters.next().map(capital);
                let shown: String = first.into_iter().chain(letters).collect();
                out.pad(&shown)
            }
        }
    }
}

/// The capital of `letter`. One whose lower case is not that letter, such as SS for ß, would read
/// as another tile, so such a letter stays as it is.
fn capital(letter: char) -> char {
    match letter.to_uppercase().exactly_one() {
        Ok(capital) if capital.to_lowercase().eq([letter]) => capital,
        _ => letter,
    }
}

/// A *jamo* is a Korean letter. In the form in which it is stored, it would join its neighbours on
/// a screen, so it is shown as it is typed. Any other letter stays as it is.
fn standing_alone(letter: char) -> char {
    let typed = hangul::as_typed(letter);
    // The typed form is used only if reading it again would give the same tile.
    if typed != letter && std::iter::once(typed).nfkc().eq([letter]) { typed } else { letter }
}

/// A rectangle of tiles.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board(pub(crate) Grid<Tile>);

impl Board {
    /// The tiles.
    pub fn grid(&self) -> &Grid<Tile> {
        &self.0
    }

    /// The same board with each tile as it spells under the `rules`, which may read Q as Qu.
    #[doc(hidden)]
    pub fn as_spelled(&self, rules: &crate::Rules) -> Self {
        Self(self.0.map(|_, tile| match tile {
            Tile::Letter('q') if rules.qu => Tile::Letters("qu".into()),
            tile => tile.clone(),
        }))
    }

    /// The board on one line, with `/` between the rows, as every reader of boards takes it.
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// let board: boggle::Board = "qu i\nte".parse()?;
    /// assert_eq!(board.to_line(), "Qu I/TE");
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn to_line(&self) -> String {
        let write_row = |row: &[Tile]| {
            // Spaces are needed where a tile has several letters, or would join its neighbour.
            let joined = row.iter().join("");
            let characters = lines(&joined).flat_map(Span::characters).map(Span::text);
            let reads_back = characters.eq(row.iter().map(Tile::to_string));
            if reads_back { joined } else { row.iter().join(" ") }
        };
        let rows = self.0.cells().chunks(self.0.columns()).map(write_row).join("/");
        // With no `/` at all, the line could be taken for a square.
        if self.0.rows() == 1 { rows + "/" } else { rows }
    }

    pub(crate) fn has_letter(&self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.0.cells().iter().any(|tile| tile.letters().any(&is_wanted))
    }

    /// The row and column of the cell at this index of the grid.
    pub fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.0.columns(), cell % self.0.columns())
    }

    /// The row and column of each of these cells.
    pub fn positions(&self, cells: &[usize]) -> Vec<(usize, usize)> {
        cells.iter().map(|&cell| self.position(cell)).collect()
    }
}

/// One row a line, with spaces between the tiles.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.0.cells().chunks(self.0.columns()) {
            writeln!(out, "{}", row.iter().format(" "))?;
        }
        Ok(())
    }
}
