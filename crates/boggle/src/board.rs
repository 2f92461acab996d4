//! A rectangle of tiles.

use std::fmt;

use backtracking_core::{LimitError, Limits, Trace};
use itertools::Itertools;
use puzzle_input::{Grid, InputError, Span, fold, lines};

use crate::fast::reach::Reach;
use crate::search::Tracing;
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

impl Tile {
    fn parse(tile: Span<'_>, digits_allowed: bool) -> Result<Self, InputError> {
        match tile.text() {
            "." => return Ok(Self::Blocked),
            "?" => return Ok(Self::Blank),
            _ => {}
        }
        let text = fold(tile.text());
        if text.contains(|symbol: char| {
            symbol.is_control()
                || ".? ".contains(symbol)
                || (symbol.is_ascii_digit() && !digits_allowed)
        }) {
            return Err(tile.expected("a tile of letters, `.` or `?`"));
        }
        LimitError::check_size(text.chars().count(), MAX_TILE_LETTERS, "letters on a tile")?;
        Ok(text
            .chars()
            .exactly_one()
            .map_or_else(|_| Self::Letters(text.as_str().into()), Self::Letter))
    }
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
pub struct Board(Grid<Tile>);

impl Board {
    /// A board that holds YES.
    pub fn example() -> Self {
        Self::parse("NNNNS/NEEEN/NEYEN/NEEEN/NNNNN").expect("the example is valid")
    }

    /// Reads rows that end at line ends or at `/`. In a row with spaces or commas each word is a
    /// tile, and otherwise each character is. A first line `ROWS COLUMNS` is accepted.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let rows = lines(text)
            .flat_map(|line| line.split(|symbol| symbol == '/'))
            .filter(|row| !row.is_blank());
        // Digits in the first row alone are a size or a title, not tiles.
        let has_digit = |row: Span<'_>| row.text().contains(|symbol: char| symbol.is_ascii_digit());
        let digits_allowed = rows.clone().skip(1).any(has_digit) || rows.clone().nth(1).is_none();
        let board = Grid::parse_rows(rows.clone(), MAX_CELLS, |row, tiles| {
            read_row(row, digits_allowed, tiles)
        })?;
        match rows.clone().next().filter(|_| starts_with_prose(&board)) {
            Some(title) => {
                Err(title.error("this line looks like a title and not a row of tiles; remove it"))
            }
            None => Ok(Self(board)),
        }
    }

    /// Reads a board from one line: rows joined by `/`, or a square number of tiles.
    pub fn parse_line(line: &str) -> Result<Self, InputError> {
        let Some(row) = lines(line).next().filter(|_| !line.contains('/')) else {
            return Self::parse(line);
        };
        let mut tiles = Vec::with_capacity(32);
        read_row(row, true, &mut tiles)?;
        let side = tiles.len().isqrt();
        if side * side != tiles.len() {
            return Err(row.error(format!(
                "{} tiles do not make a square; join the rows with `/`",
                tiles.len()
            )));
        }
        let mut tiles = tiles.into_iter();
        Grid::from_fn(side, side, MAX_CELLS, |_, _| tiles.next().unwrap_or(Tile::Blocked)).map(Self)
    }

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
        let (tiles, letters) = self.backwards(word, rules);
        let mut reach = Reach::new(&tiles, letters.len(), limits)?;
        for letter in letters {
            limits.check()?;
            reach.push(letter);
        }
        Ok(reach.path(limits)?.map(|path| self.points(path.into_iter())))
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
        let (tiles, letters) = self.backwards(word, rules);
        backtracking_core::trace(&mut Tracing::new(&tiles, &letters, None), most_steps, limits)
    }

    /// The search uses up letters from the end, so a word is reversed to be traced from its start.
    fn backwards<'a>(&'a self, word: &Word, rules: &'a Rules) -> (Tiles<'a>, Vec<char>) {
        (Tiles::new(self, rules, word.accents, true), word.letters.iter().rev().copied().collect())
    }

    pub(crate) fn points(&self, cells: impl Iterator<Item = usize>) -> Vec<(usize, usize)> {
        cells.map(|cell| (cell / self.0.columns(), cell % self.0.columns())).collect()
    }
}

/// Whether the first row is mostly words, a long one among them, above rows of single letters.
fn starts_with_prose(board: &Grid<Tile>) -> bool {
    let longer_than = |tiles: &[Tile], letters| {
        tiles
            .iter()
            .filter(|tile| matches!(tile, Tile::Letters(text) if text.chars().count() > letters))
            .count()
    };
    let (top, rest) = board.cells().split_at(board.columns());
    2 * longer_than(top, 1) > top.len()
        && longer_than(top, 3) > 0
        && !rest.is_empty()
        && longer_than(rest, 1) <= 1
}

fn read_row(row: Span<'_>, digits_allowed: bool, tiles: &mut Vec<Tile>) -> Result<(), InputError> {
    // Scoring a board takes microseconds, so the usual row must take less.
    if row.text().len() <= MAX_CELLS && row.text().bytes().all(|byte| byte.is_ascii_alphabetic()) {
        tiles.extend(
            row.text().bytes().map(|letter| Tile::Letter(letter.to_ascii_lowercase().into())),
        );
        return Ok(());
    }
    let mut read = |tile| {
        tiles.push(Tile::parse(tile, digits_allowed)?);
        Ok(LimitError::check_size(tiles.len(), MAX_CELLS, "cells")?)
    };
    match row.fields().exactly_one() {
        Ok(unspaced) => unspaced.characters().try_for_each(&mut read),
        Err(mut spaced) => spaced.try_for_each(&mut read),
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
