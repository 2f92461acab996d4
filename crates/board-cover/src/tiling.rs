//! Pieces on a board, and their letters.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use itertools::{Either, Itertools};
use puzzle_input::Grid;

use crate::board::Board;
use crate::kind::Kind;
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
/// of a box. Two tilings are equal if they look alike, whatever their pieces are called.
#[derive(Debug, Clone)]
pub struct Tiling {
    cells: Grid<Cell>,
    space: Space,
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

/// One piece on a board.
pub(crate) struct Placed<Cells> {
    pub(crate) kind: usize,
    /// An iterator over the cells that it covers.
    pub(crate) cells: Cells,
}

impl Tiling {
    /// Numbers and letters the `found` pieces and those that lay on the board already. Bare cells
    /// are no pieces.
    pub(crate) fn new(
        board: &Board,
        kinds: &[Kind],
        found: Vec<Placed<impl Iterator<Item = usize> + Clone>>,
    ) -> Self {
        let mut pieces = Vec::with_capacity(found.len() + board.placed.len());
        for Placed { kind, cells } in found {
            if !kinds[kind].is_bare() {
                pieces.push((Placed { kind, cells: Either::Left(cells) }, None));
            }
        }
        for piece in &board.placed {
            let kind = piece.kind.expect("a puzzle knows its placed pieces");
            let cells = Either::Right(piece.cells.iter().copied());
            pieces.push((Placed { kind, cells }, Some(piece.letter)));
        }
        pieces.sort_by_cached_key(|(piece, _)| piece.cells.clone().min());
        let (pieces, mut letters): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();

        let mut cells = board.grid().map(|_, &free| if free { Cell::Bare } else { Cell::Blocked });
        for (piece, number) in pieces.iter().zip(0..) {
            for cell in piece.cells.clone() {
                cells[cell] = Cell::Piece(number);
            }
        }
        add_own_letters(&mut letters, kinds, &pieces);
        Self {
            letters: fill_in_letters(letters, &pieces, &cells, board.space()),
            cells,
            space: board.space(),
            legend: Box::new(Legend {
                kinds: pieces.iter().map(|piece| piece.kind).collect(),
                names: kinds.iter().map(|kind| Arc::clone(&kind.names)).collect(),
            }),
        }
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
    /// use board_cover::{BoardCover, Limits};
    ///
    /// let tiling = "..\n.#".parse::<BoardCover>()?.solve(&Limits::default())?.unwrap();
    /// assert_eq!(tiling.names(tiling.grid()[0])[0].to_string(), "L");
    /// assert!(tiling.names(tiling.grid()[3]).is_empty());
    /// # Ok::<(), board_cover::InputError>(())
    /// ```
    pub fn names(&self, cell: Cell) -> &[PieceName] {
        match cell {
            Cell::Piece(number) => {
                self.legend.kinds.get(number as usize).map_or(&[], |&kind| &self.legend.names[kind])
            }
            Cell::Blocked | Cell::Bare => &[],
        }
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

/// A piece that is named by a letter shows it, if it is used once and the letter is not yet taken.
fn add_own_letters<Cells>(letters: &mut [Option<char>], kinds: &[Kind], pieces: &[Placed<Cells>]) {
    let mut uses = vec![0; kinds.len()];
    for piece in pieces {
        uses[piece.kind] += 1;
    }
    for (number, piece) in pieces.iter().enumerate() {
        if uses[piece.kind] == 1
            && letters[number].is_none()
            && let Some(letter) = kinds[piece.kind].letter()
            && !letters.contains(&Some(letter))
        {
            letters[number] = Some(letter);
        }
    }
}

/// Gives each piece that has no letter one that is neither a neighbour's nor any piece's own.
fn fill_in_letters(
    mut letters: Vec<Option<char>>,
    pieces: &[Placed<impl Iterator<Item = usize> + Clone>],
    cells: &Grid<Cell>,
    space: Space,
) -> Vec<char> {
    let reserved: Vec<char> = letters.iter().flatten().copied().sorted().dedup().collect();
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
