//! The search of `frontier.rs` with its frontier in one word, for narrow boards and few pieces.
//!
//! Take L-trominoes on 3 rows by 2 columns. The *window* has one bit for each of the 64 positions
//! from the first empty one on, which is set if that position is taken. An orientation is a *mask*
//! of the offsets that it covers. Both are written here with the lowest bit first.
//!
//! ```text
//! positions      orientation   0 ##    1 ##    2 .#    3 #.
//!  0  1 (2)                      #.      .#      ##      ##
//!  3  4 (5)
//!  6  7 (8)      mask          11010   11001   10110   10011
//! ```
//!
//! 1. **Start.** At position 0 the window is `001001001111…`. The walls 2, 5 and 8 are taken, and
//!    so is everything past the end.
//! 2. **See what fits.** A mask fits if it shares no bit with the window. Mask 2 meets the wall,
//!    which leaves 0, 1 and 3. `room.rs` finds them all at once.
//! 3. **Drop what is hopeless.** Mask 3 would shut in position 1. `holes.rs` sees that.
//! 4. **Choose** mask 0, with one OR. The window becomes `111101001111…`.
//! 5. **Slide.** It starts with four ones, so the first empty position is 4. Shift those four out,
//!    and let the next four of the board in at the far end: `010011111111…`.
//! 6. **Recurse.** Only mask 2 fits. It makes the window all ones, which slides to the end: a tiling.
//! 7. **Undo.** Each move remembers the position and the window that it was made in. Put them back.
//!
//! To place a piece costs the same however many cells it has, and no placement is tried that does
//! not fit. The key is two words: the window, and the supplies of `supplies.rs`.

use std::sync::Arc;

use backtracking_core::{Keyed, Restore, Search};

use super::bits::members;
use super::layout::Placement;
use super::supplies::Stock;
use super::tables::Tables;

#[derive(Clone)]
pub(crate) struct Bitboard {
    /// Shared by the copies of the search that run on other threads.
    tables: Arc<Tables>,
    /// The first empty position.
    at: usize,
    /// The taken positions among the 64 from `at` on.
    window: u64,
    stock: Stock,
}

/// A placement, with the window that it was made in, which is all that `undo` needs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Move {
    window: u64,
    at: u32,
    orientation: u32,
}

impl From<Move> for Placement {
    fn from(choice: Move) -> Self {
        Self { at: choice.at as usize, orientation: choice.orientation as usize }
    }
}

impl Bitboard {
    pub(crate) fn new(tables: Tables) -> Self {
        let window = tables.positions[0].blocked;
        let stock = tables.supplies.stock(tables.supplies.full);
        let mut root = Self { tables: Arc::new(tables), at: 0, window, stock };
        root.slide();
        root
    }

    /// Moves the window on to the first empty position, or to the end.
    #[inline]
    fn slide(&mut self) {
        let tables = &*self.tables;
        // Jump over full windows. No piece reaches past one, so the next is as on the empty board.
        while self.window == u64::MAX && self.at < tables.end() {
            self.at = tables.end().min(self.at + 64);
            self.window = tables.positions[self.at].blocked;
        }
        // Only at the end are all 64 still taken. There `% 64` gives 0, so the window stays put.
        let taken = self.window.trailing_ones() % 64;
        self.at += taken as usize;
        // The shift brings in zeros. Mark those of them that are blocked.
        self.window = self.window >> taken | tables.positions[self.at].blocked;
    }
}

impl Search for Bitboard {
    type Choice = Move;

    #[inline]
    fn choices(&self) -> impl Iterator<Item = Move> + use<> {
        let tables = &*self.tables;
        let position = tables.positions[self.at];
        let window = self.window;
        // See what fits, among the pieces that are left and that may start here.
        let mut fitting = tables.room.fitting(self.stock.available & position.allowed, window);
        // If the pinned piece can no longer be placed, nothing else is worth placing.
        if self.stock.word & position.overdue != 0 {
            fitting = 0;
        }
        // Drop what is hopeless. Doing so here, with no branch, is cheaper than entering each.
        for orientation in members(fitting) {
            let empty_after = !(window | tables.stamp(orientation).mask);
            let leaves_a_hole = tables.holes.any(empty_after);
            // The orientation's bit is set, so XOR with 1 clears it, and XOR with 0 keeps it.
            fitting ^= u64::from(leaves_a_hole) << orientation;
        }
        let at = self.at as u32;
        members(fitting).map(move |orientation| Move { window, at, orientation })
    }

    #[inline]
    fn apply(&mut self, choice: Move) {
        // Choose: one OR covers all the cells of the piece.
        let stamp = self.tables.stamp(choice.orientation);
        self.stock.take(&stamp.counter);
        self.window |= stamp.mask;
        self.slide();
    }

    #[inline]
    fn undo(&mut self, choice: Move) {
        // Undo: sliding has dropped bits from the window, so take it whole from the move.
        self.stock.put_back(&self.tables.stamp(choice.orientation).counter);
        self.at = choice.at as usize;
        self.window = choice.window;
    }

    #[inline]
    fn is_solution(&self) -> bool {
        // Base case: no position is left, and no piece that must be used.
        self.at == self.tables.end() && self.tables.supplies.are_used_enough(self.stock.word)
    }
}

impl Keyed for Bitboard {
    /// The window and the supplies.
    type Key = (u64, u64);

    #[inline]
    fn key(&self) -> (u64, u64) {
        (self.window, self.stock.word)
    }

    #[inline]
    fn level(&self) -> usize {
        self.at
    }
}

impl Restore for Bitboard {
    #[inline]
    fn restore(&mut self, level: usize, &(window, supplies): &(u64, u64)) {
        self.at = level;
        self.window = window;
        self.stock = self.tables.supplies.stock(supplies);
    }

    fn last_level(&self) -> Option<usize> {
        Some(self.tables.end())
    }
}
