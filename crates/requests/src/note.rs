//! What is said beside the result.

use std::fmt;

use board_cover::{PieceName, Tiling};
use clock_sync::{Certificate, Presses};
use itertools::Itertools;
use puzzle_input::Warning;

use crate::Location;
use crate::wording::{counted, presses_text};

/// A remark on a result, or on how its input was read. It displays in English, without its location and without advice on options.
#[derive(Debug, Clone)]
pub enum Note {
    /// How an input was read.
    Input {
        /// The reader's note.
        warning: Warning,
        /// Where.
        at: Location,
    },
    /// The moves are Frame and Stewart's, on five pegs or more.
    NotProvedShortest,
    /// A Boggle board is the richest that was met, which is no proof.
    NotProvedRichest,
    /// The richest Boggle board when a limit ended the search.
    BestBoard(boggle::Board, boggle::Score),
    /// The people who were read, so that a user can see at a glance whether that is right.
    People {
        /// How many.
        count: usize,
        /// The first and the last.
        ends: [String; 2],
    },
    /// There is no pairing, and a largest partial one leaves these people over.
    LeftOver {
        /// How many people were read.
        people: usize,
        /// The names of those without a partner.
        names: Vec<String>,
    },
    /// These names in a history are not in the group.
    Strangers(Vec<String>),
    /// A limit ended the search for a uniformly random pairing.
    NoUniformDraw,
    /// Not everyone can give a gift and get one.
    NoGifts,
    /// Why there are not so many rounds.
    NoRounds {
        /// How many were asked for.
        amount: usize,
        /// The reason.
        obstacle: picnic::Obstacle,
    },
    /// Why people cannot be paired.
    NoPairing(picnic::Obstacle),
    /// Why a board cannot be covered.
    NoTiling(board_cover::Obstacle),
    /// The board could be covered if pieces could be flipped.
    NeedsFlipping,
    /// Drawn pieces are unlimited, but one of each would just fill the board.
    AreaOfOneEach,
    /// These pieces have one shape.
    SameShape(Vec<PieceName>),
    /// The best packing when a limit ended the search.
    BestPacking(Tiling),
    /// Why the clocks cannot be set, or the lights put out.
    NoPresses(Certificate),
    /// The best presses when a limit ended the search.
    BestPresses {
        /// The presses.
        presses: Presses,
        /// For lights, the width of their grid.
        columns: Option<usize>,
    },
}

impl Note {
    /// The place in an input that it is about.
    pub fn location(&self) -> Option<&Location> {
        match self {
            Self::Input { at, .. } => Some(at),
            _ => None,
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input { warning, .. } => write!(out, "{}", warning.message),
            Self::NotProvedShortest => write!(
                out,
                "this is the Frame–Stewart solution, which is not proved shortest for five or more pegs"
            ),
            Self::NotProvedRichest => {
                write!(out, "this is the best board that was found; it is not proved best")
            }
            Self::BestBoard(board, score) => write!(
                out,
                "the best board so far, not proved best, has {} points in {} words:\n{}",
                score.points,
                score.words,
                board.to_line()
            ),
            Self::People { count, ends: [first, last] } => {
                write!(out, "read {count} {}, from `{first}` to `{last}`", people(*count))
            }
            Self::LeftOver { people: count, names } => write!(
                out,
                "there is no pairing of the {count} {} read; left over in a largest partial one: {}",
                people(*count),
                some_of(names)
            ),
            Self::Strangers(names) => write!(
                out,
                "these names among the exceptions are not in the group: {}",
                some_of(names)
            ),
            Self::NoUniformDraw => write!(out, "no exactly uniform draw is within reach"),
            Self::NoGifts => write!(
                out,
                "there is no way for everyone to give to, and get from, someone whom they may meet"
            ),
            Self::NoRounds { amount, obstacle } => {
                write!(out, "there cannot be {}, because {obstacle}", counted(*amount, "round"))
            }
            Self::NoPairing(obstacle) => write!(out, "there is no pairing, because {obstacle}"),
            Self::NoTiling(obstacle) => write!(out, "there is no tiling: {obstacle}"),
            Self::NeedsFlipping => write!(out, "there is no tiling because flipping is off"),
            Self::AreaOfOneEach => write!(
                out,
                "each piece is used any number of times, though one of each would just fill the board"
            ),
            Self::SameShape(names) => write!(
                out,
                "{} have the same shape, so they are copies of one piece",
                names.iter().join(" and ")
            ),
            Self::BestPacking(best) => write!(
                out,
                "the best so far, not proved the most, is {}:\n{}",
                counted(best.pieces(), "piece"),
                best.to_string().trim_end()
            ),
            Self::NoPresses(certificate) => write!(out, "there is no solution: {certificate}"),
            Self::BestPresses { presses, columns } => write!(
                out,
                "it is solvable; the best solution so far, not proved minimal, takes {} presses:\n{}",
                presses.total(),
                presses_text(presses, *columns)
            ),
        }
    }
}

fn people(count: usize) -> &'static str {
    if count == 1 { "person" } else { "people" }
}

/// The first names, and how many more there are.
fn some_of(names: &[String]) -> String {
    const MOST_NAMED: usize = 20;
    let named = names.iter().take(MOST_NAMED).map(|name| format!("`{name}`")).join(", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}
