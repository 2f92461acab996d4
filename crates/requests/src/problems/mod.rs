//! One module for each problem: what can be asked of it, and how that is answered.

pub mod board_cover;
pub mod boggle;
#[path = "boggle/making.rs"]
pub mod boggle_boards;
pub mod clock_sync;
pub mod hanoi;
pub mod picnic;
pub mod selection;

use backtracking_core::Limits;

use crate::{Listener, Result};

/// A question, with all the input that it needs.
#[derive(Debug)]
pub enum Request {
    /// About the Tower of Hanoi.
    Hanoi(hanoi::Request),
    /// About permutations or combinations.
    Selection(selection::Request),
    /// About words on a board.
    Boggle(boggle::Request),
    /// To make boards of letters.
    BoggleBoards(boggle_boards::Request),
    /// About pairings.
    Picnic(picnic::Request),
    /// About tilings.
    BoardCover(board_cover::Request),
    /// About clocks or lights.
    ClockSync(clock_sync::Request),
}

impl Request {
    /// Gives `listener` the answers and the notes, in order.
    ///
    /// # Errors
    /// If the input is wrong, a limit is reached, or the listener fails.
    pub fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        match self {
            Self::Hanoi(request) => request.answer(limits, listener),
            Self::Selection(request) => request.answer(limits, listener),
            Self::Boggle(request) => request.answer(limits, listener),
            Self::BoggleBoards(request) => request.answer(limits, listener),
            Self::Picnic(request) => request.answer(limits, listener),
            Self::BoardCover(request) => request.answer(limits, listener),
            Self::ClockSync(request) => request.answer(limits, listener),
        }
    }
}
