//! The textbook's search as a [`Search`], for any pieces.
//!
//! The loop and the recursion are in `backtracking-core`, *the core*. For each of the `choices` that
//! the search `allows`, it calls `apply`, recurses, and calls `undo`. This file supplies those steps.
//! Two things are new. A piece may have a limited supply. And a cell may be optional: leaving it
//! *bare* is a choice like any other, made by a pretend piece of one cell.

use backtracking_core::{Explain, Search};
use polyomino::geometry::{Point, Shape, extent, plus};
use polyomino::{Board, Kind};

use crate::event::Event;

/// A board that is partly covered.
pub(crate) struct Covering<'a> {
    board: &'a Board,
    kinds: &'a [Kind],
    /// The textbook's `SHAPES`: every orientation of every piece, with the index of its kind.
    shapes: Vec<(usize, &'a Shape)>,
    /// The textbook's `free`, with its rows one after another.
    free: Vec<bool>,
    /// The first free cell, or the number of cells if the board is full.
    first_free: usize,
    /// The copies of each kind that are on the board.
    used: Vec<usize>,
}

/// One of the shapes, with its first cell on the cell `anchor`.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    anchor: usize,
    /// Where the anchor lies. That takes divisions, so it is worked out once for all the shapes.
    point: Point,
    shape: usize,
}

impl<'a> Search for Covering<'a> {
    type Choice = Placement;

    fn is_solution(&self) -> bool {
        // Base case: the board is full, and every piece that must be used is on it.
        self.is_full()
            && self.kinds.iter().zip(&self.used).all(|(kind, &used)| used >= kind.least())
    }

    // `use<'a>` promises that the iterator does not borrow `self`, so the core can call `apply`
    // while it loops over the choices.
    fn choices(&self) -> impl Iterator<Item = Placement> + use<'a> {
        // Some piece must cover the first free cell, so try every shape there. On a full board the
        // anchor lies past the end, and `allows` refuses them all.
        let anchor = self.first_free;
        let point = self.board.space().point(anchor);
        (0..self.shapes.len()).map(move |shape| Placement { anchor, point, shape })
    }

    fn allows(&self, placement: Placement) -> bool {
        let (kind, shape) = self.shapes[placement.shape];
        let has_a_copy_left = self.used[kind] < self.kinds[kind].most();
        let lands_on_a_free_cell = |&offset| {
            self.board
                .space()
                .cell_at(plus(placement.point, offset))
                .is_some_and(|cell| self.free[cell])
        };
        // The pretend piece fits only on an optional cell.
        if self.kinds[kind].is_bare() {
            return !self.is_full() && self.board.is_optional(placement.anchor);
        }
        has_a_copy_left && shape.cells().iter().all(lands_on_a_free_cell)
    }

    fn apply(&mut self, placement: Placement) {
        // Choose: put the piece down.
        for cell in self.cells_under(placement) {
            self.free[cell] = false;
        }
        let kind = self.kind_index(placement);
        self.used[kind] += 1;
        // Recurse: the core goes on from this state, at the next free cell.
        self.skip_taken_cells();
    }

    fn undo(&mut self, placement: Placement) {
        // Undo: pick the piece up again.
        for cell in self.cells_under(placement) {
            self.free[cell] = true;
        }
        let kind = self.kind_index(placement);
        self.used[kind] -= 1;
        self.first_free = placement.anchor;
    }
}

impl<'a> Covering<'a> {
    pub(crate) fn new(board: &'a Board, kinds: &'a [Kind]) -> Self {
        let room = extent(&board.points(&board.free_cells()));
        let mut shapes = Vec::new();
        for (index, kind) in kinds.iter().enumerate() {
            for shape in &kind.orientations {
                // Leave out what could not be placed even on the empty board.
                if kind.most() > 0 && shape.fits_within(room) {
                    shapes.push((index, shape));
                }
            }
        }
        let free = board.grid().cells().to_vec();
        let used = vec![0; kinds.len()];
        let mut root = Self { board, kinds, shapes, free, first_free: 0, used };
        root.skip_taken_cells();
        root
    }

    fn is_full(&self) -> bool {
        self.first_free == self.free.len()
    }

    fn skip_taken_cells(&mut self) {
        while !self.is_full() && !self.free[self.first_free] {
            self.first_free += 1;
        }
    }

    pub(crate) fn kind(&self, placement: Placement) -> &'a Kind {
        &self.kinds[self.kind_index(placement)]
    }

    fn kind_index(&self, placement: Placement) -> usize {
        let (kind, _) = self.shapes[placement.shape];
        kind
    }

    /// The cells under a placement that is allowed, in reading order.
    fn cells_under(&self, placement: Placement) -> impl Iterator<Item = usize> + use<'a> {
        let (_, shape) = self.shapes[placement.shape];
        let space = self.board.space();
        shape.cells().iter().filter_map(move |&offset| space.cell_at(plus(placement.point, offset)))
    }
}

impl Explain for Covering<'_> {
    type Event = Event;

    fn on_choice(&self, placement: Placement) -> Event {
        if self.kind(placement).is_bare() {
            return Event::LeaveBare { cell: self.board.coordinates(placement.anchor) };
        }
        Event::Put {
            names: self.kind(placement).names.to_vec(),
            cells: self.cells_under(placement).map(|cell| self.board.coordinates(cell)).collect(),
        }
    }

    fn choice_marks(&self, placement: Placement) -> Vec<usize> {
        let is_a_piece = !self.kind(placement).is_bare();
        if is_a_piece { self.cells_under(placement).collect() } else { Vec::new() }
    }

    fn on_dead_end(&self) -> Event {
        if self.is_full() {
            Event::PiecesLeftOver
        } else {
            Event::NothingFits { cell: self.board.coordinates(self.first_free) }
        }
    }

    fn on_solution(&self) -> Event {
        Event::Covered
    }
}
