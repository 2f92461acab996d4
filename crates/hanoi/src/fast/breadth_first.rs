//! Breadth-first search from both ends, for positions that no formula covers.
//!
//! Each side spreads out one move at a time, and marks the positions that it reaches. The first time
//! that one side steps on a mark of the other, the two paths join into a shortest one. Take `12` to
//! `33` under the adjacent rule:
//!
//! 1. The start's side reaches `22` and `13`, and the goal's side then reaches `23`.
//! 2. The goal's side is the smaller, so it goes again. From `23` it steps on `13`, which is marked.
//! 3. The marks lead back to both ends: `12`, `13`, `23`, `33`.
//!
//! It costs one byte for every position there is, and one look at each pair of pegs for every
//! position that it reaches. Two searches of half the depth reach far fewer than one of the whole.

use std::ops::ControlFlow;

use backtracking_core::{LimitError, Limits};

use crate::fast::packed::{NO_DISK, Packed, Packing};
use crate::hanoi::Hanoi;
use crate::rule::{Move, Rule};

/// The most positions that a search takes on: pegs to the power of the disks, leaving out the
/// largest disks if they are in place. That is 18 disks on 3 pegs, 15 on 4, and 9 on 9.
pub const MAX_SEARCH_POSITIONS: usize = 1 << 30;

// A position's mark is one byte. Its top bit is the side that reached it first. Its other bits are
// the move by which that side came, as `from * pegs + to`, or `ORIGIN` where the side began.
// A move's pegs differ and are below 9, so its number is neither `UNSEEN` nor `ORIGIN`.
const UNSEEN: u8 = 0;
const FROM_START: u8 = 0;
const FROM_GOAL: u8 = 0x80;
const SIDE_BIT: u8 = 0x80;
const ORIGIN: u8 = 0x7f;

/// One end of the search.
struct Side {
    /// `FROM_START` or `FROM_GOAL`.
    bit: u8,
    /// The positions that it reached last.
    frontier: Vec<Packed>,
    /// The moves from its end to those.
    depth: usize,
    /// The number of the first of them. Positions are numbered from 1 as they are reached.
    first: usize,
}

/// A side's step onto a position that it had not reached.
pub(crate) struct Arrival<'a> {
    pub(crate) packing: &'a Packing,
    pub(crate) position: Packed,
    pub(crate) is_from_goal: bool,
    pub(crate) depth: usize,
    /// The number of the position that it came from. The start is 1, and the goal 2.
    pub(crate) parent: usize,
    /// If the other side has been there, the moves of the whole solution.
    pub(crate) solution: Option<usize>,
}

/// The shortest moves for a puzzle that is not solved yet.
pub(crate) fn shortest(puzzle: &Hanoi, limits: &Limits) -> Result<Vec<Move>, LimitError> {
    let moves = watched(puzzle, limits, |_| ControlFlow::Continue(()))?;
    Ok(moves.expect("nothing stops the search"))
}

/// Like [`shortest`], and shows each arrival to `watch`, which may stop the search.
pub(crate) fn watched(
    puzzle: &Hanoi,
    limits: &Limits,
    mut watch: impl FnMut(Arrival<'_>) -> ControlFlow<()>,
) -> Result<Option<Vec<Move>>, LimitError> {
    let (start, goal) = puzzle.disks_to_move();
    let (pegs, rule) = (usize::from(puzzle.pegs()), puzzle.rule());
    let positions = pegs.saturating_pow(start.len() as u32);
    LimitError::check_size(
        positions,
        MAX_SEARCH_POSITIONS,
        "positions (pegs to the power of disks) in a search",
    )?;
    let mut memory = limits.reserve(positions)?;
    let packing = Packing::new(start.len(), pegs);
    let mut marks = vec![UNSEEN; positions];

    let mut sides = [(start, FROM_START, 1), (goal, FROM_GOAL, 2)].map(|(position, bit, first)| {
        let origin = packing.pack(position);
        marks[origin.index] = bit | ORIGIN;
        Side { bit, frontier: vec![origin], depth: 0, first }
    });
    let mut positions_reached = 2;
    let mut meter = limits.meter();
    let mut next = Vec::new();
    for level in 1usize.. {
        // Grow the smaller side. Under these rules every position reaches every other, so they meet.
        sides.sort_by_key(|side| side.frontier.len());
        let Side { bit: side, frontier, depth, first } = &mut sides[0];
        *depth += 1;
        // The two frontiers and the next one are not measured, but estimated from this one.
        let frontier_bytes = 4 * frontier.capacity() * size_of::<Packed>();
        memory.resize(positions + frontier_bytes + level * size_of::<Move>())?;
        for (parent, &position) in (*first..).zip(frontier.iter()) {
            meter.tick()?;
            let tops = packing.tops(position);
            for one in 1..pegs {
                for other in 0..one {
                    // Between two pegs only the smaller top disk can move.
                    let (from, to) =
                        if tops[one] < tops[other] { (one, other) } else { (other, one) };
                    if tops[from] == NO_DISK || !may_step(rule, *side, from, to) {
                        continue;
                    }
                    let reached = packing.moved(position, tops[from], from, to);
                    let arrival = |solution| Arrival {
                        packing: &packing,
                        position: reached,
                        is_from_goal: *side == FROM_GOAL,
                        depth: *depth,
                        parent,
                        solution,
                    };
                    let mark = marks[reached.index];
                    if mark == UNSEEN {
                        marks[reached.index] = *side | (from * pegs + to) as u8;
                        next.push(reached);
                        if watch(arrival(None)).is_break() {
                            return Ok(None);
                        }
                    } else if mark & SIDE_BIT != *side {
                        // The sides meet. Join the way here, this move, and the way on from there.
                        let mut moves = backwards(way_back(&packing, pegs, &marks, position));
                        moves.push(numbered(tops[from], from, to));
                        moves.extend(way_back(&packing, pegs, &marks, reached));
                        _ = watch(arrival(Some(moves.len())));
                        let moves = if *side == FROM_START { moves } else { backwards(moves) };
                        return Ok(Some(moves));
                    }
                }
            }
        }
        // The positions just reached are the side's new frontier.
        *first = positions_reached + 1;
        positions_reached += next.len();
        std::mem::swap(frontier, &mut next);
        next.clear();
    }
    unreachable!("the two sides meet")
}

/// Whether a side may step between two pegs. The goal's side walks the solution backwards.
#[inline]
fn may_step(rule: Rule, side: u8, from: usize, to: usize) -> bool {
    let from = from as u8 + 1;
    let to = to as u8 + 1;
    if side == FROM_START { rule.allows(from, to) } else { rule.allows(to, from) }
}

/// The moves from a marked position back to where its side began.
fn way_back(packing: &Packing, pegs: usize, marks: &[u8], mut position: Packed) -> Vec<Move> {
    let mut moves = Vec::new();
    while marks[position.index] & !SIDE_BIT != ORIGIN {
        // Take back the move that led here. Its disk is still on top where it landed.
        let arrival = usize::from(marks[position.index] & !SIDE_BIT);
        let from = arrival % pegs;
        let to = arrival / pegs;
        let disk = packing.tops(position)[from];
        moves.push(numbered(disk, from, to));
        position = packing.moved(position, disk, from, to);
    }
    moves
}

/// The move of a disk and pegs that count from 0.
fn numbered(disk: usize, from: usize, to: usize) -> Move {
    Move { disk: disk + 1, from: from as u8 + 1, to: to as u8 + 1 }
}

fn backwards(moves: Vec<Move>) -> Vec<Move> {
    moves.into_iter().rev().map(Move::reversed).collect()
}
