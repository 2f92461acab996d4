//! An answer: which piece lies on each cell of a board.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use itertools::Either;
use puzzle_input::Grid;

use crate::board::Board;
use crate::kind::Kind;
use crate::lettering::{add_own_letters, fill_in_letters};
use crate::names::PieceName;
use crate::space::Space;

/// What lies on one cell of a [`Tiling`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    /// The cell is not part of the board.
    Blocked,
    /// The cell stays uncovered: in a packing, or because it may.
    Bare,
    /// The piece with this number. Pieces count from 0, in reading order of their first cells.
    Piece(u32),
}

/// Pieces on a board. It displays as a letter on each piece, `#` on blocked cells and `.` on bare
/// ones. Pieces that share an edge have different letters. A line `---` stands between the layers
/// of a box. Two tilings are equal if their pieces cover the same cells and show the same letters.
/// The [`names`](Self::names) are not compared.
#[derive(Debug, Clone)]
pub struct Tiling {
    cells: Grid<Cell>,
    space: Space,
    /// The letter of each piece, by its number.
    letters: Vec<char>,
    /// Boxed, to keep a tiling small enough to be returned inside an error.
    legend: Box<Legend>,
}

/// The kind of each piece, and the names of each kind.
#[derive(Debug, Clone)]
struct Legend {
    kinds: Vec<usize>,
    names: Vec<Arc<[PieceName]>>,
}

impl Tiling {
    /// Gives a number and a letter to each of the `found` pieces, and to those that lay on the
    /// board already. Each piece comes as its kind and an iterator over its cells.
    pub(crate) fn new(
        board: &Board,
        kinds: &[Kind],
        found: Vec<(usize, impl Iterator<Item = usize> + Clone)>,
    ) -> Self {
        // List the pieces, each with its letter if it has one yet. A search treats a bare cell as a
        // piece, so leave those out. `Either` lets one list hold two types of iterator.
        let mut pieces = Vec::with_capacity(found.len() + board.placed.len());
        let real = found.into_iter().filter(|&(kind, _)| !kinds[kind].is_bare());
        pieces.extend(real.map(|(kind, cells)| (kind, Either::Left(cells), None)));
        for piece in &board.placed {
            let kind = piece.kind.expect("a puzzle knows its placed pieces");
            pieces.push((kind, Either::Right(piece.cells.iter().copied()), Some(piece.letter)));
        }
        // Number the pieces by their first cells, so that the order in which a search found them
        // does not show.
        pieces.sort_by_cached_key(|(_, cells, _)| cells.clone().min());
        let (kind_of, cells_of, mut letters): (Vec<_>, Vec<_>, Vec<_>) =
            pieces.into_iter().collect();

        // Write each piece's number on its cells. The free cells that get none stay bare.
        let mut cells = board.grid().map(|_, &free| if free { Cell::Bare } else { Cell::Blocked });
        for (under, number) in cells_of.iter().zip(0..) {
            under.clone().for_each(|cell| cells[cell] = Cell::Piece(number));
        }

        let space = board.space();
        let touching = |number: usize| {
            let around = cells_of[number].clone().flat_map(|cell| space.beside(cell));
            around.filter_map(|cell| match cells[cell] {
                Cell::Piece(other) => Some(other as usize),
                Cell::Blocked | Cell::Bare => None,
            })
        };
        // Give out the letters that are names first, so that the other pieces can avoid them.
        add_own_letters(&mut letters, kinds, &kind_of);
        let letters = fill_in_letters(letters, touching);
        let names = kinds.iter().map(|kind| Arc::clone(&kind.names)).collect();
        Self { cells, space, letters, legend: Box::new(Legend { kinds: kind_of, names }) }
    }

    /// The number of layers, which is 1 for a flat board.
    pub fn layers(&self) -> usize {
        self.space.layers
    }

    /// Which piece lies on a cell: its name, or several if it was drawn more than once. There are
    /// none for a cell with no piece.
    ///
    /// # Examples
    /// ```
    /// use polyomino::{Limits, Pieces, Puzzle};
    ///
    /// let puzzle = Puzzle::new("..\n.#".parse()?, Pieces::l_tromino())?;
    /// let tiling = puzzle.solve(&Limits::default())?.unwrap();
    /// assert_eq!(tiling.names(tiling.grid()[0])[0].to_string(), "L");
    /// assert!(tiling.names(tiling.grid()[3]).is_empty());
    /// # Ok::<(), polyomino::InputError>(())
    /// ```
    pub fn names(&self, cell: Cell) -> &[PieceName] {
        let Cell::Piece(number) = cell else { return &[] };
        self.legend.kinds.get(number as usize).map_or(&[], |&kind| &self.legend.names[kind])
    }

    /// What lies on each cell. The layers of a box stand one below the other.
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

impl PartialEq for Tiling {
    fn eq(&self, other: &Self) -> bool {
        (&self.cells, self.space, &self.letters) == (&other.cells, other.space, &other.letters)
    }
}

impl Eq for Tiling {}

/// Equal tilings must hash alike, so this leaves out the legend, as `eq` does.
impl Hash for Tiling {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.cells, &self.letters).hash(state);
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.space.draw(|cell| self.symbol(self.cells[cell])))
    }
}
