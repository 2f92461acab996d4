//! A stretch of Hanoi's moves.

use backtracking_core::{BigUint, LimitError, Limits};
use hanoi::{Move, Solution};

/// Some consecutive moves of a solution. They are worked out only as they are read.
#[derive(Debug)]
pub struct Moves<'a> {
    pub(crate) solution: &'a Solution,
    /// How many moves come before the first.
    pub(crate) start: BigUint,
    pub(crate) most: u64,
}

impl Moves<'_> {
    /// The moves.
    ///
    /// # Errors
    /// If a limit ends the jump to the first one.
    pub fn iter(&self, limits: &Limits) -> Result<impl Iterator<Item = Move>, LimitError> {
        let moves = self.solution.moves_from(&self.start, limits)?;
        Ok((0..self.most).zip(moves).map(|(_, step)| step))
    }
}
