//! What is said beside a tiling or in its place, and the options that help.

use backtracking_core::Detail;
use board_cover::{Obstacle, PieceName};
use itertools::Itertools;

use crate::advice::Advice;
use crate::counted;

/// What to know about the pieces, or why there is no tiling.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoteKind {
    #[error("there is no tiling: {0}")]
    NoTiling(Obstacle),
    #[error("there is no tiling because flipping is off")]
    NeedsFlipping,
    #[error("each piece is used any number of times, though one of each would just fill the board")]
    AreaOfOneEach,
    #[error("{} have the same shape, so they are copies of one piece", .0.iter().join(" and "))]
    SameShape(Vec<PieceName>),
    /// A limit ended the search.
    #[error("the best so far, not proved the most, is {}:\n{}", counted(.0, "piece"), .1.trim_end())]
    BestPacking(usize, String),
}

/// What the readers of boards and pieces do not see.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error(
        "one of each piece would just fill the board, so each could be meant once, or any number of times"
    )]
    AreaOfOneEach,
    #[error(
        "--pieces {0} is both a built-in set and a file; for the file write ./{0}, or for the set rename the file"
    )]
    SetAndFile(String),
    #[error(
        "--pieces {0} is neither a file nor one of l-tromino, domino, trominoes, tetrominoes, pentominoes, hexominoes and soma"
    )]
    NeitherSetNorFile(String),
}

pub(crate) fn advice(kind: &Detail) -> Option<Advice> {
    use board_cover::ErrorKind::{NotAPiece, UnknownBoardSymbol};
    const NAME_THE_SIGNS: &str = "name the signs to cover with --free";
    Some(match (kind.get(), kind.get(), kind.get()) {
        (Some(NoteKind::NeedsFlipping), ..) => {
            ["without --no-flip there is one", "let pieces be flipped, and there is one"]
        }
        (Some(NoteKind::AreaOfOneEach), ..) => {
            ["add --once to use each exactly once", "tick “One of each” to use each exactly once"]
        }
        (_, Some(ErrorKind::AreaOfOneEach), _) => {
            ["--once uses each exactly once", "tick “One of each” for once"]
        }
        (.., Some(NotAPiece { .. })) => [
            "check --pieces, or if the letters are no pieces, name the signs to cover with --free",
            "check which pieces are chosen",
        ],
        (.., Some(UnknownBoardSymbol { .. })) => [NAME_THE_SIGNS, ""],
        _ if kind.get::<board_cover::WarningKind>().is_some() => {
            [NAME_THE_SIGNS, "write `.` for a cell to cover and `#` for a blocked one"]
        }
        _ => return None,
    })
}
