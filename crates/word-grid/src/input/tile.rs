//! Reads what the cells of a row show, and notices tiles that may not be meant.

use backtracking_core::LimitError;
use itertools::{Either, Itertools};
use puzzle_input::{GridReader, InputError, Span, Warning};

use super::word::turkic_warning;
use crate::letters::folding::{is_letter, lower_case};
use crate::{ErrorKind, MAX_CELLS, MAX_TILE_LETTERS, ReadOptions, Tile, WarningKind};

/// Finds the rows and words of boards and of dice.
pub(super) static READER: GridReader = GridReader::new(MAX_CELLS);

/// In a row of several words each is a tile, and in a row of one word each character is.
pub(super) fn cells(row: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    // If there is not exactly one word, the `Err` hands all the words back.
    match READER.words(row).exactly_one() {
        Ok(unspaced) => Either::Left(unspaced.characters()),
        Err(spaced) => Either::Right(spaced),
    }
}

pub(super) struct TileReader<'a, 'options> {
    options: &'options ReadOptions,
    turkic_warning: Option<Warning>,
    /// The cells that hold a sign which is no letter.
    odd_cells: Vec<(Span<'a>, Tile)>,
}

impl<'a, 'options> TileReader<'a, 'options> {
    pub(super) fn new(options: &'options ReadOptions) -> Self {
        Self { options, turkic_warning: None, odd_cells: Vec::new() }
    }

    /// Appends the tiles of `row`.
    pub(super) fn read_row(
        &mut self,
        row: Span<'a>,
        tiles: &mut Vec<Tile>,
    ) -> Result<(), InputError> {
        for cell in cells(row) {
            tiles.push(self.read(cell)?);
            LimitError::check_size(tiles.len(), MAX_CELLS, "cells")?;
        }
        Ok(())
    }

    #[inline]
    fn read(&mut self, cell: Span<'a>) -> Result<Tile, InputError> {
        match *cell.text().as_bytes() {
            [b'.'] => Ok(Tile::Blocked),
            [b'?'] => Ok(Tile::Blank),
            // Scoring a board takes microseconds, so the usual tile must take far less.
            [letter] if letter.is_ascii_alphabetic() && !self.options.turkic => {
                Ok(Tile::Letter(letter.to_ascii_lowercase().into()))
            }
            _ => self.read_letters(cell),
        }
    }

    fn read_letters(&mut self, cell: Span<'a>) -> Result<Tile, InputError> {
        let text = lower_case(cell.text(), self.options.turkic);
        let is_refused = |symbol: char| symbol.is_control() || ".? ".contains(symbol);
        if text.contains(is_refused) {
            return Err(cell.error_of(ErrorKind::NotATile { found: cell.excerpt() }));
        }
        LimitError::check_size(text.chars().count(), MAX_TILE_LETTERS, "letters on a tile")?;
        let tile = match text.chars().exactly_one() {
            Ok(letter) => Tile::of_letter(letter, self.options.turkic),
            Err(_) => Tile::Letters(text.as_str().into()),
        };
        if self.turkic_warning.is_none() {
            self.turkic_warning = turkic_warning(cell, self.options);
        }
        if odd_sign(&tile).is_some() {
            self.odd_cells.push((cell, tile.clone()));
        }
        Ok(tile)
    }

    /// What there is to say of the `tiles` that were kept.
    pub(super) fn warnings(self, tiles: &[Tile]) -> Vec<Warning> {
        self.odd_tile_warning(tiles).into_iter().chain(self.turkic_warning).collect()
    }

    fn odd_tile_warning(&self, tiles: &[Tile]) -> Option<Warning> {
        // A board of digits or of emoji alone is meant to be so.
        if self.odd_cells.is_empty()
            || !tiles.iter().flat_map(Tile::letters).any(char::is_alphabetic)
        {
            return None;
        }
        // Those tiles decide, since a cell that was read may have turned out to be no part of the board.
        let mut odd_tiles = tiles.iter().filter(|tile| odd_sign(tile).is_some());
        let first = odd_tiles.next()?;
        let (cell, _) = self.odd_cells.iter().find(|(_, tile)| tile == first)?;
        let sign = odd_sign(first)?;
        let more = odd_tiles.count();
        // Words may well have these, and `Dictionary::check` knows whether they do.
        let is_in_words = |tile| odd_sign(tile).is_none_or(|sign| "-'’".contains(sign));
        let remark = if tiles.iter().all(is_in_words) { Span::note_of } else { Span::warning_of };
        Some(remark(*cell, WarningKind::NotALetter { tile: cell.excerpt(), sign, more }))
    }
}

/// The first sign on `tile` that is no letter, and is not usual within words either.
fn odd_sign(tile: &Tile) -> Option<char> {
    tile.letters().find(|&symbol| !is_letter(symbol))
}
