//! Where answers and notes go.

use backtracking_core::Limits;

use crate::{Answer, Note, Result};

/// Whoever asked. It gets each answer and note as soon as that is known.
pub trait Listener {
    /// Takes one answer. Writing out a long one obeys `limits`.
    ///
    /// # Errors
    /// Any error ends the request, and is its outcome.
    fn answer(&mut self, answer: Answer<'_>, limits: &Limits) -> Result;

    /// Whether input is to be taken literally, with no doubts.
    fn takes_as_written(&self) -> bool {
        false
    }

    /// Learns how many things a picture of the answer would hold, while there is time to refuse.
    ///
    /// # Errors
    /// Any error ends the request, and is its outcome.
    fn before_search(&mut self, _things: usize) -> Result {
        Ok(())
    }

    /// Takes a remark that is no part of the result.
    fn note(&mut self, note: Note);
}
