//! Pieces on a board, and their letters.

use std::fmt;

use puzzle_input::Grid;

use crate::board::Board;
use crate::kind::Kind;
use crate::space::Space;

/// What lies on one cell of a [`Tiling`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    /// The cell is not part of the board.
    Blocked,
    /// A packing leaves the cell uncovered.
    Bare,
    /// The piece with this number. Pieces count from 0, in reading order of their first cells.
    Piece(u32),
}

/// Pieces on a board. It displays as a letter on each piece, `#` on blocked cells and `.` on bare
/// ones. Pieces that share an edge have different letters.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Tiling {
    cells: Grid<Cell>,
    space: Space,
    letters: Vec<char>,
}

/// One piece on a board.
pub(crate) struct Placed<Cells> {
    pub(crate) kind: usize,
    /// An iterator over the cells that it covers.
    pub(crate) cells: Cells,
}

impl Tiling {
    /// Numbers and letters the pieces. Bare cells are no pieces.
    pub(crate) fn new(
        board: &Board,
        kinds: &[Kind],
        mut pieces: Vec<Placed<impl Iterator<Item = usize> + Clone>>,
    ) -> Self {
        pieces.retain(|piece| !kinds[piece.kind].is_bare());
        pieces.sort_by_cached_key(|piece| piece.cells.clone().min());
        let mut cells = board.grid().map(|_, &free| if free { Cell::Bare } else { Cell::Blocked });
        for (piece, number) in pieces.iter().zip(0..) {
            for cell in piece.cells.clone() {
                cells[cell] = Cell::Piece(number);
            }
        }
        let space = board.space();
        let letters = fill_in_letters(own_letters(kinds, &pieces), &pieces, &cells, space);
        Self { cells, space, letters }
    }

    /// What lies on each cell.
    pub fn grid(&self) -> &Grid<Cell> {
        &self.cells
    }

    /// The number of pieces.
    pub fn pieces(&self) -> usize {
        self.letters.len()
    }

    /// The character that shows a cell of this tiling.
    pub fn symbol(&self, cell: Cell) -> char {
        match cell {
            Cell::Blocked => '#',
            Cell::Bare => '.',
            Cell::Piece(number) => self.letters.get(number as usize).copied().unwrap_or('?'),
        }
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.space.draw(|cell| self.symbol(self.cells[cell])))
    }
}

/// A piece that is named by a letter shows it, if it is used once and the letter is not yet taken.
fn own_letters<Cells>(kinds: &[Kind], pieces: &[Placed<Cells>]) -> Vec<Option<char>> {
    let mut uses = vec![0; kinds.len()];
    for piece in pieces {
        uses[piece.kind] += 1;
    }
    let mut letters = vec![None; pieces.len()];
    for (number, piece) in pieces.iter().enumerate() {
        if uses[piece.kind] == 1
            && let Some(letter) = kinds[piece.kind].letter()
            && !letters.contains(&Some(letter))
        {
            letters[number] = Some(letter);
        }
    }
    letters
}

/// Gives each piece that has no letter one that is neither a neighbour's nor any piece's own.
fn fill_in_letters(
    mut letters: Vec<Option<char>>,
    pieces: &[Placed<impl Iterator<Item = usize> + Clone>],
    cells: &Grid<Cell>,
    space: Space,
) -> Vec<char> {
    let reserved: Vec<char> = letters.iter().flatten().copied().collect();
    let mut nearby = Vec::new();
    for (number, piece) in pieces.iter().enumerate() {
        if letters[number].is_some() {
            continue;
        }
        nearby.clear();
        for cell in piece.cells.clone() {
            for neighbour in space.beside(cell) {
                if let Cell::Piece(other) = cells[neighbour] {
                    nearby.extend(letters[other as usize]);
                }
            }
        }
        letters[number] = candidates(number)
            .find(|letter| !nearby.contains(letter) && !reserved.contains(letter));
    }
    letters.into_iter().flatten().collect()
}

/// The letters for a piece, best first: the capitals from its own number on, then all others.
fn candidates(number: usize) -> impl Iterator<Item = char> {
    let capitals = (b'A'..=b'Z').cycle().skip(number % 26).take(26).map(char::from);
    capitals.chain(('a'..=char::MAX).filter(|letter| letter.is_alphabetic()))
}
