//! What `explain` tells beside the steps.

use std::ops::RangeInclusive;

use backtracking_core::Detail;
use board_cover::{Board, BoardCover, Event, PieceName, Stock};
use itertools::Itertools;
use pictures::Scene;
use pictures::listings::Problem;

use super::NoteKind;
use crate::explain::{sentence, there_are};
use crate::words::times;
use crate::{Lesson, counted};

/// A title, a rule, or the label of a piece.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Briefing {
    #[error("Board cover: cover every free cell")]
    CoverBoard,
    #[error("Board cover: fit the most pieces")]
    PackBoard,
    /// A piece has one name for each of its pictures.
    #[error("{}", .0.iter().join("/"))]
    Piece(Vec<PieceName>),
    #[error("The first free cell, in reading order, is always decided next.")]
    FirstFreeCell,
    /// The copies of each of some pieces, or `None` for any number.
    #[error("{}", supply(pieces, copies.as_ref()))]
    Supply { pieces: Vec<Vec<PieceName>>, copies: Option<RangeInclusive<usize>> },
    #[error("A piece may be {}.", match (turning, flipping) {
        (true, true) => "turned and flipped over",
        (true, false) => "turned, but not flipped over",
        (false, true) => "flipped over, but not turned",
        (false, false) => "neither turned nor flipped over",
    })]
    Motions { turning: bool, flipping: bool },
    #[error("A piece may {}.", if *.0 { "be turned in space, but not mirrored" } else { "not be turned" })]
    TurningInSpace(bool),
    #[error("The board starts with {} in place. The supplies below are what is left.", counted(.0, "piece"))]
    Placed(usize),
    #[error("A cell with a ? may stay bare.")]
    OptionalCells,
    #[error(
        "Any cell may stay bare. A branch is cut off when its pieces, with as many more as the open \
         cells and the supply allow, cannot beat the best packing so far."
    )]
    Bound,
}

fn supply(pieces: &[Vec<PieceName>], copies: Option<&RangeInclusive<usize>>) -> String {
    let names = pieces.iter().map(|names| names.iter().join("/")).join(", ");
    let each = if pieces.len() > 1 { "each of " } else { "" };
    match copies.map(|copies| (*copies.start(), *copies.end())) {
        None => format!("Use {each}{names} any number of times."),
        Some((_, 0)) => format!("No copy is left of {names}."),
        Some((0, most)) => format!("Use {each}{names} at most {}.", times(most)),
        Some((least, most)) if least == most => {
            format!("Use {each}{names} exactly {}.", times(most))
        }
        Some((least, most)) => format!("Use {each}{names} {least} to {most} times."),
    }
}

/// The label of the piece that a step puts down, if it does.
pub(crate) fn piece_in(event: &Detail) -> Option<Detail> {
    let Event::Put { names, .. } = event.get()? else { return None };
    Some(Detail::new(Briefing::Piece(names.to_vec())))
}

/// Every tiling, by pieces that were given this freedom to move.
pub fn tilings(cover: &BoardCover, turning: bool, flipping: bool) -> Lesson<'_> {
    let (board, stock) = (cover.board(), cover.stock().collect_vec());
    let has_optional = (0..board.grid().cells().len()).any(|cell| board.is_optional(cell));
    // The only piece of three cells that can lie in four ways is the textbook's.
    let is_textbook = matches!(&stock[..], [Stock { copies: None, orientations, .. }]
        if orientations.len() == 4 && orientations[0].len() == 3);
    Lesson::new(Briefing::CoverBoard, Scene::Board(board))
        .like(Problem::BoardCover, is_textbook)
        .with_rules(about_pieces(board, &stock, turning, flipping))
        .with_twist(has_optional, Briefing::OptionalCells)
        .answered_by(|limits| match cover.obstacle() {
            Some(obstacle) => Ok(sentence(NoteKind::NoTiling(obstacle))),
            None => Ok(there_are(cover.count(limits)?, "tiling")),
        })
}

/// The most pieces that fit, with this freedom to move.
pub fn packing(cover: &BoardCover, turning: bool, flipping: bool) -> Lesson<'_> {
    let mut stock = cover.stock().collect_vec();
    for copies in stock.iter_mut().filter_map(|piece| piece.copies.as_mut()) {
        *copies = 0..=*copies.end();
    }
    Lesson::new(Briefing::PackBoard, Scene::Board(cover.board()))
        .with_rules(about_pieces(cover.board(), &stock, turning, flipping))
        .with_rules([Briefing::Bound])
        .answered_by(|limits| {
            let packing = cover.pack(limits).map_err(|unproved| unproved.limit)?;
            Ok(format!("The most pieces that fit: {}.", packing.pieces()))
        })
}

fn about_pieces(board: &Board, stock: &[Stock], turning: bool, flipping: bool) -> Vec<Briefing> {
    let placed = Some(board.placed_pieces().count()).filter(|&placed| placed > 0);
    // One rule for each different supply.
    let supplies = stock.iter().map(|piece| piece.copies.clone()).unique().map(|copies| {
        let alike = stock.iter().filter(|piece| piece.copies == copies);
        Briefing::Supply { pieces: alike.map(|piece| piece.names.clone()).collect(), copies }
    });
    let motions = match board.layers() {
        1 => Briefing::Motions { turning, flipping },
        _ => Briefing::TurningInSpace(turning),
    };
    let rules = placed.map(Briefing::Placed).into_iter().chain(supplies);
    rules.chain([motions, Briefing::FirstFreeCell]).collect()
}
