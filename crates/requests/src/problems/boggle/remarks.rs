//! What is said beside a board or in its place, and the options that help.

use backtracking_core::Detail;
use boggle::{Score, WarningKind};

use crate::advice::Advice;

/// What to know about the richest board.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoteKind {
    #[error("this is the best board that was found; it is not proved best")]
    NotProvedRichest,
    /// A limit ended the search.
    #[error("the best board so far, not proved best, has {} points in {} words:\n{board}", .1.points, .1.words, board = .0)]
    BestBoard(String, Score),
}

/// What the readers of boards and words do not see.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error("give one word to look for on a board, or --size to make a board for several")]
    SeveralWords,
}

pub(crate) fn advice(kind: &Detail) -> Option<Advice> {
    Some(match kind.get()? {
        WarningKind::TurkicLetter => ["--turkic pairs I with ı, and İ with i", ""],
        WarningKind::ForeignBoard => ["name a list of its words with --dictionary", ""],
        _ => return None,
    })
}
