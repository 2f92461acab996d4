//! Any position to any position on three free pegs.
//!
//! Only the largest disk that must move has a choice, so there are two plans to compare. Take `221`
//! to `112`, where disk 3 must get from peg 1 to peg 2:
//!
//! 1. It can move once. The smaller disks gather on peg 3 (3 moves), it moves (1), and they spread
//!    out from there to their goal (3). That is 7 moves.
//! 2. It can move twice, by way of peg 3. The smaller disks gather on peg 2 (0 moves), it moves (1),
//!    they cross to peg 1 as a tower (3), it moves again (1), and they spread out (0). That is 5.
//!
//! Spreading out is gathering, played backwards. A plan has at most four legs for each disk, so
//! making and measuring both takes linear time.

use backtracking_core::BigUint;

use crate::leg::{Leg, Tower};
use crate::rule::Move;

/// The plan between two positions whose largest disks differ.
pub(crate) fn plan(start: &[u8], goal: &[u8]) -> Vec<Leg> {
    let disk = start.len();
    let smaller = disk - 1;
    let from = start[smaller];
    let to = goal[smaller];
    let spare = third(from, to);

    // The first plan: the largest disk goes straight to its goal.
    let mut once = gather(&start[..smaller], spare);
    once.push(single(disk, from, to));
    once.extend(spread(&goal[..smaller], spare));

    // The second plan: it stops on the spare peg, while the smaller disks cross the other way.
    let mut twice = gather(&start[..smaller], to);
    twice.extend([single(disk, from, spare), tower(smaller, to, from), single(disk, spare, to)]);
    twice.extend(spread(&goal[..smaller], from));

    let mut best = if length(&twice) < length(&once) { twice } else { once };
    best.retain(|leg| !leg.is_empty());
    best
}

/// The legs that take the disks from their `pegs` to one tower on `target`.
fn gather(pegs: &[u8], mut target: u8) -> Vec<Leg> {
    // The largest disk decides where the others must be before it, so work back from the end.
    let mut legs = Vec::new();
    for (smaller, &peg) in pegs.iter().enumerate().rev() {
        if peg != target {
            // The smaller disks gather on the spare peg, this disk moves, and they follow it.
            let spare = third(peg, target);
            legs.push(tower(smaller, spare, target));
            legs.push(single(smaller + 1, peg, target));
            target = spare;
        }
    }
    legs.reverse();
    legs
}

/// The legs that take the disks from one tower on `source` to their `pegs`.
fn spread(pegs: &[u8], source: u8) -> impl Iterator<Item = Leg> {
    gather(pegs, source).into_iter().rev().map(|leg| match leg {
        Leg::Move(step) => Leg::Move(step.reversed()),
        Leg::Tower(call) => tower(call.disks, call.to, call.from),
    })
}

/// The length of a plan whose towers, if it has any, are on three free pegs.
///
/// A tower of `n` has 2ⁿ − 1 moves. Adding such numbers one by one would take quadratic time, so
/// each power is set as a bit instead. No height occurs more than three times, so one of three
/// numbers has that bit free.
pub(crate) fn length(plan: &[Leg]) -> BigUint {
    let mut powers = [BigUint::ZERO, BigUint::ZERO, BigUint::ZERO];
    let mut towers = 0;
    for leg in plan {
        if let Leg::Tower(tower) = leg {
            let bit = tower.disks as u64;
            let free = powers.iter_mut().find(|sum| !sum.bit(bit));
            free.expect("a height occurs three times at most").set_bit(bit, true);
            towers += 1;
        }
    }
    // Each tower is one move short of its power, and every other leg is one move.
    let single_moves = plan.len() - towers;
    powers.into_iter().sum::<BigUint>() - towers + single_moves
}

/// The peg that is neither of these. The three pegs sum to 6.
fn third(one: u8, other: u8) -> u8 {
    6 - one - other
}

fn single(disk: usize, from: u8, to: u8) -> Leg {
    Leg::Move(Move { disk, from, to })
}

fn tower(disks: usize, from: u8, to: u8) -> Leg {
    Leg::Tower(Tower::new(disks, from, to, 3))
}
