//! Pieces on a board, and their letters.
//!
//! A search only says which cells each piece covers. To be shown, each piece also needs a letter,
//! which it gets by the first of these rules that applies:
//!
//! 1. A piece that lay on the board from the start keeps the letter that it was drawn in.
//! 2. A piece whose name is one letter, such as the pentomino `X`, shows that letter. It must be
//!    the only copy on the board, and no other piece may have the letter yet.
//! 3. Any other piece goes by its number: piece 0 tries `A`, piece 1 tries `B`, and so on. It
//!    passes over its neighbours' letters and all those that the first two rules gave out.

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

/// One piece on a board.
pub(crate) struct Placed<Cells> {
    pub(crate) kind: usize,
    /// An iterator over the cells that it covers.
    pub(crate) cells: Cells,
}

impl Tiling {
    /// Gives a number and a letter to each of the `found` pieces, and to those that lay on the
    /// board already.
    pub(crate) fn new(
        board: &Board,
        kinds: &[Kind],
        found: Vec<Placed<impl Iterator<Item = usize> + Clone>>,
    ) -> Self {
        // List the pieces, each with its letter if it has one yet. A search treats a bare cell as a
        // piece, so leave those out. `Either` lets one list hold two types of iterator.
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
        // Number the pieces by their first cells, so that the order in which a search found them
        // does not show.
        pieces.sort_by_cached_key(|(piece, _)| piece.cells.clone().min());
        let (pieces, mut letters): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();

        // Write each piece's number on its cells. The free cells that get none stay bare.
        let mut cells = board.grid().map(|_, &free| if free { Cell::Bare } else { Cell::Blocked });
        for (piece, number) in pieces.iter().zip(0..) {
            for cell in piece.cells.clone() {
                cells[cell] = Cell::Piece(number);
            }
        }
        // Give out the letters that are names first, so that the other pieces can avoid them.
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

/// Gives a piece its name as its letter, if that is a single letter which is not yet taken. The
/// piece must be the only copy of its kind, since two copies that touch would look like one piece.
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

/// Gives a letter to each piece that has none yet, and returns the letters of all the pieces.
fn fill_in_letters(
    mut letters: Vec<Option<char>>,
    pieces: &[Placed<impl Iterator<Item = usize> + Clone>],
    cells: &Grid<Cell>,
    space: Space,
) -> Vec<char> {
    // The letters given so far stand for particular pieces, so no other piece may show them.
    let reserved: Vec<char> = letters.iter().flatten().copied().sorted().dedup().collect();
    let mut nearby = Vec::new();
    for (number, piece) in pieces.iter().enumerate() {
        if letters[number].is_some() {
            continue;
        }
        // Collect the letters of the pieces that touch this one. A neighbour that has none yet will
        // avoid this letter when its own turn comes.
        nearby.clear();
        for cell in piece.cells.clone() {
            for neighbour in space.beside(cell) {
                if let Cell::Piece(other) = cells[neighbour] {
                    nearby.extend(letters[other as usize]);
                }
            }
        }
        // Take the first letter that is left. Unicode has far more than a piece has neighbours.
        letters[number] = candidates(number)
            .find(|letter| !nearby.contains(letter) && !reserved.contains(letter));
    }
    // Each piece has a letter now, so `flatten` only takes off the `Some`.
    letters.into_iter().flatten().collect()
}

/// The letters for a piece, best first. Piece 2 tries `C` to `Z`, then `A` and `B`, and then every
/// letter from `a` on. Piece 26 starts at `A` again.
fn candidates(number: usize) -> impl Iterator<Item = char> {
    let capitals = (b'A'..=b'Z').cycle().skip(number % 26).take(26).map(char::from);
    capitals.chain(('a'..=char::MAX).filter(|letter| letter.is_alphabetic()))
}
