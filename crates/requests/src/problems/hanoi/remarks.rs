//! What is said beside a solution, or in its place.

use backtracking_core::BigUint;

/// What to know about a solution.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoteKind {
    #[error(
        "this is the Frame–Stewart solution, which is not proved shortest for five or more pegs"
    )]
    NotProvedShortest,
}

/// What the puzzle's own readers do not see.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error("--after is past the end: the solution has {moves} moves")]
    PastTheEnd { moves: BigUint },
}
