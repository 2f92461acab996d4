//! Any position to any position on three free pegs.
//!
//! Only the largest disk that must move has a choice. It can go straight to its goal, once the
//! smaller ones are gathered on the third peg. Or it can stop on the third peg while they cross as
//! a tower, which is sometimes shorter: `221` to `112` takes 5 moves that way, and 7 the other.

use backtracking_core::BigUint;

use crate::Move;
use crate::leg::{Leg, Tower};

/// The plan between two positions whose largest disks differ.
pub(crate) fn plan(start: &[u8], goal: &[u8]) -> Vec<Leg> {
    let disk = start.len();
    let (from, to) = (start[disk - 1], goal[disk - 1]);
    let spare = third(from, to);
    let largest = |from, to| Leg::Move(Move { disk, from, to });
    let around = |middle: &[Leg], gathered_on, spread_from| {
        let gathering = gather(&start[..disk - 1], gathered_on).into_iter().rev();
        let spreading = gather(&goal[..disk - 1], spread_from).into_iter().map(reversed);
        gathering
            .chain(middle.iter().copied())
            .chain(spreading)
            .filter(|leg| !leg.is_empty())
            .collect()
    };
    let once: Vec<Leg> = around(&[largest(from, to)], spare, spare);
    let twice =
        around(&[largest(from, spare), tower(disk - 1, to, from), largest(spare, to)], to, from);
    if length(&twice) < length(&once) { twice } else { once }
}

/// The legs that gather the disks on `target`, last leg first.
fn gather(pegs: &[u8], mut target: u8) -> Vec<Leg> {
    let mut legs = Vec::new();
    for (smaller, &peg) in pegs.iter().enumerate().rev() {
        if peg != target {
            let spare = third(peg, target);
            legs.push(tower(smaller, spare, target));
            legs.push(Leg::Move(Move { disk: smaller + 1, from: peg, to: target }));
            target = spare;
        }
    }
    legs
}

/// The length of any plan on three free pegs, in linear time: each tower adds one power of two,
/// and no height occurs more than three times.
pub(crate) fn length(plan: &[Leg]) -> BigUint {
    let (mut powers, mut towers) = ([BigUint::ZERO, BigUint::ZERO, BigUint::ZERO], 0);
    for leg in plan {
        if let Leg::Tower(tower) = leg {
            let bit = tower.disks as u64;
            let sum = powers
                .iter_mut()
                .find(|sum| !sum.bit(bit))
                .expect("a height occurs three times at most");
            sum.set_bit(bit, true);
            towers += 1;
        }
    }
    powers.into_iter().sum::<BigUint>() - towers + (plan.len() - towers)
}

fn third(one: u8, other: u8) -> u8 {
    6 - one - other
}

fn tower(disks: usize, from: u8, to: u8) -> Leg {
    Leg::Tower(Tower::new(disks, from, to, 3))
}

fn reversed(leg: Leg) -> Leg {
    match leg {
        Leg::Move(step) => Leg::Move(Move { from: step.to, to: step.from, ..step }),
        Leg::Tower(call) => tower(call.disks, call.to, call.from),
    }
}
