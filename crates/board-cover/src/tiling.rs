//! Pieces on a board, and their letters.

use std::fmt;

use itertools::Itertools;
use puzzle_input::Grid;

use crate::Board;
use crate::fast::layout::{Layout, Placement};
use crate::kind::Kind;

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
    letters: Vec<char>,
}

impl Tiling {
    /// Joins the placements of separate layouts. Those of a kind past `kinds` are bare cells.
    pub(crate) fn new<'a>(
        board: &Board,
        kinds: &[Kind],
        placed: impl Iterator<Item = (&'a Layout<'a>, Placement)>,
    ) -> Self {
        let mut pieces = placed
            .filter(|(layout, placement)| layout.kind_of(*placement) < kinds.len())
            .collect_vec();
        pieces.sort_by_cached_key(|(layout, placement)| layout.cells_under(*placement).min());
        let mut cells = board.grid().map(|_, &free| if free { Cell::Bare } else { Cell::Blocked });
        let mut uses = vec![0; kinds.len()];
        for ((layout, placement), number) in pieces.iter().zip(0..) {
            layout.cells_under(*placement).for_each(|cell| cells[cell] = Cell::Piece(number));
            uses[layout.kind_of(*placement)] += 1;
        }

        let mut own_letters = Vec::new();
        let own_letter = |(layout, placement): &(&Layout<'_>, Placement)| {
            let kind = layout.kind_of(*placement);
            let letter = kinds[kind].letter()?;
            (uses[kind] == 1 && !own_letters.contains(&letter))
                .then(|| *own_letters.push_mut(letter))
        };
        let mut letters = pieces.iter().map(own_letter).collect_vec();
        let mut nearby = Vec::new();
        for (number, (layout, placement)) in pieces.iter().enumerate() {
            if letters[number].is_none() {
                let beside = layout.cells_under(*placement).flat_map(|cell| cells.beside(cell));
                nearby.clear();
                nearby.extend(beside.filter_map(|cell| {
                    if let Cell::Piece(other) = cells[cell] {
                        letters[other as usize]
                    } else {
                        None
                    }
                }));
                let capitals = (b'A'..=b'Z').cycle().skip(number % 26).take(26).map(char::from);
                let mut spare =
                    capitals.chain(('a'..=char::MAX).filter(|letter| letter.is_alphabetic()));
                letters[number] =
                    spare.find(|letter| !nearby.contains(letter) && !own_letters.contains(letter));
            }
        }
        Self { cells, letters: letters.into_iter().flatten().collect() }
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
        out.write_str(&self.cells.draw(|&cell| self.symbol(cell)))
    }
}
