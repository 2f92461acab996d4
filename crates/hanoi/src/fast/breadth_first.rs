//! Breadth-first search from both ends, for positions that no formula covers.
//!
//! Shortest paths need levels, not choices to undo, so this is not a `Search`. Two balls of half the
//! radius hold far fewer positions than one of the whole.

use backtracking_core::{LimitError, Limits};

use crate::{Move, Rule};

/// The most positions that a search takes on: pegs to the power of the disks, leaving out the
/// largest disks if they are in place. That is 18 disks on 3 pegs, 15 on 4, and 9 on 9.
pub const MAX_SEARCH_POSITIONS: usize = 1 << 30;

// A position's byte in the table is 0, or its side and the move by which that side first came.
const FROM_START: u8 = 0;
const FROM_GOAL: u8 = 0x80;
const ORIGIN: u8 = 0x7f;

/// A position as a number in base `pegs`, for the table, and as bit fields, to read quickly.
#[derive(Clone, Copy)]
struct State {
    index: usize,
    fields: u64,
}

/// Pegs count from 0 in here.
struct Space {
    pegs: usize,
    field_bits: usize,
    /// The place value of each disk.
    weights: Vec<usize>,
}

const NO_DISK: usize = usize::MAX;

impl Space {
    fn state(&self, pegs: &[u8]) -> State {
        let origin = State { index: 0, fields: 0 };
        pegs.iter()
            .enumerate()
            .fold(origin, |state, (disk, &peg)| self.moved(state, disk, 0, usize::from(peg - 1)))
    }

    #[inline]
    fn moved(&self, state: State, disk: usize, from: usize, to: usize) -> State {
        State {
            index: state.index + to * self.weights[disk] - from * self.weights[disk],
            fields: state.fields ^ ((from ^ to) as u64) << (disk * self.field_bits),
        }
    }

    /// The top disk of each peg.
    #[inline]
    fn tops(&self, state: State) -> [usize; 16] {
        let mut tops = [NO_DISK; 16];
        for disk in (0..self.weights.len()).rev() {
            tops[(state.fields >> (disk * self.field_bits)) as usize
                & ((1 << self.field_bits) - 1)
                & 15] = disk;
        }
        tops
    }

    /// The moves from `state` back to where its side began.
    fn way_back(&self, table: &[u8], mut state: State) -> Vec<Move> {
        let mut moves = Vec::new();
        while table[state.index] & ORIGIN != ORIGIN {
            let code = usize::from(table[state.index] & ORIGIN);
            let (to, from) = (code / self.pegs, code % self.pegs);
            let disk = self.tops(state)[from];
            moves.push(numbered(disk, from, to));
            state = self.moved(state, disk, from, to);
        }
        moves
    }
}

fn numbered(disk: usize, from: usize, to: usize) -> Move {
    Move { disk: disk + 1, from: from as u8 + 1, to: to as u8 + 1 }
}

/// The shortest moves between two different positions.
pub(crate) fn shortest(
    start: &[u8],
    goal: &[u8],
    pegs: u8,
    rule: Rule,
    limits: &Limits,
) -> Result<Vec<Move>, LimitError> {
    let pegs = usize::from(pegs);
    let positions = pegs.saturating_pow(start.len() as u32);
    LimitError::check_size(
        positions,
        MAX_SEARCH_POSITIONS,
        "positions (pegs to the power of disks) in a search",
    )?;
    let mut memory = limits.reserve(positions)?;
    let weights = (0..start.len()).map(|disk| pegs.pow(disk as u32)).collect();
    let space = Space { pegs, field_bits: (pegs - 1).ilog2() as usize + 1, weights };
    let mut table = vec![0u8; positions];
    let mut sides = [(start, FROM_START), (goal, FROM_GOAL)].map(|(position, side)| {
        let state = space.state(position);
        table[state.index] = side | ORIGIN;
        (side, vec![state])
    });
    let (mut meter, mut next) = (limits.meter(), Vec::new());
    for level in 1usize.. {
        // Grow the smaller ball. Under these rules every position reaches every other, so they meet.
        sides.sort_by_key(|(_, frontier)| frontier.len());
        let (side, frontier) = &mut sides[0];
        memory.resize(
            positions + 4 * frontier.capacity() * size_of::<State>() + level * size_of::<Move>(),
        )?;
        for &state in frontier.iter() {
            meter.tick()?;
            let tops = space.tops(state);
            for one in 1..pegs {
                for other in 0..one {
                    // Between two pegs only the smaller top disk can move.
                    let (from, to) =
                        if tops[one] < tops[other] { (one, other) } else { (other, one) };
                    let step = numbered(0, from, to);
                    let allowed = match *side {
                        FROM_START => rule.allows(step.from, step.to),
                        _ => rule.allows(step.to, step.from),
                    };
                    if tops[from] == NO_DISK || !allowed {
                        continue;
                    }
                    let reached = space.moved(state, tops[from], from, to);
                    let mark = table[reached.index];
                    if mark == 0 {
                        table[reached.index] = *side | (from * pegs + to) as u8;
                        next.push(reached);
                    } else if mark & FROM_GOAL != *side {
                        let mut moves = backwards(space.way_back(&table, state));
                        moves.push(numbered(tops[from], from, to));
                        moves.extend(space.way_back(&table, reached));
                        return Ok(if *side == FROM_START { moves } else { backwards(moves) });
                    }
                }
            }
        }
        std::mem::swap(frontier, &mut next);
        next.clear();
    }
    unreachable!("the two sides meet")
}

fn backwards(moves: Vec<Move>) -> Vec<Move> {
    moves.into_iter().rev().map(|step| Move { from: step.to, to: step.from, ..step }).collect()
}
