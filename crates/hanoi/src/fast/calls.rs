//! How many calls the recursion makes, which is the size of the tree that `explain` shows.
//!
//! On three free pegs every call moves one disk itself, so there are as many calls as moves.
//! Elsewhere the two differ. Take 2 disks from peg 1 to peg 3 under the adjacent rule:
//!
//! 1. The largest disk must stop on peg 2, so this call makes 2 moves itself, and 3 calls.
//! 2. Each of those takes 1 disk from one end to the other, in 2 moves and no further call.
//! 3. That is 8 moves in 4 calls.
//!
//! On three pegs the count costs as much as the length does. On more, it follows the splits, which
//! hand each disk to one tower on three pegs, so it measures at most one tower for each disk.

use backtracking_core::BigUint;

use crate::fast::lengths::Lengths;
use crate::fast::{frame_stewart, three_pegs};
use crate::leg::{Leg, Tower};
use crate::rule::Rule;

/// The number of calls in carrying out `plan`. A tower of no disks is not called.
pub(crate) fn in_plan(plan: &[Leg], rule: Rule) -> BigUint {
    if let [Leg::Tower(tower)] = *plan {
        return in_tower(tower, rule);
    }
    // Any other plan has its towers on three free pegs, where each move stands for one call. The
    // single moves of the plan belong to no call.
    let own_moves = plan.iter().filter(|leg| matches!(leg, Leg::Move(_))).count();
    three_pegs::length(plan) - own_moves
}

fn in_tower(tower: Tower, rule: Rule) -> BigUint {
    let is_direct = rule.allows(tower.from, tower.to);
    let mut lengths = Lengths::new(rule);
    match rule {
        Rule::Free => on_free_pegs(tower.disks, tower.pegs()),
        Rule::Adjacent => {
            // A detour makes two moves itself. A direct call makes one, and each disk has one direct
            // call. So the calls are half of the moves and the direct calls together.
            let direct_calls = if is_direct { tower.disks } else { 0 };
            (lengths.of(Leg::Tower(tower)) + direct_calls) / 2u32
        }
        Rule::Cyclic => {
            // With d calls in a direct tower and t in a detour, one disk more makes 1 + 2t and
            // 1 + 2t + d. So 3d + 1 and 3t + 2 follow the recurrence of the lengths, and comparing
            // their first values gives 3d + 1 = 2 · detour − direct, and 3t + 2 = detour + direct.
            let (direct, detour) = lengths.column(tower.disks);
            if is_direct {
                (detour * 2u32 - direct - 1u32) / 3u32
            } else {
                (detour + direct - 2u32) / 3u32
            }
        }
    }
}

/// The calls of a tower under the free rule. Each level of this recursion has one peg fewer, so it
/// is at most seven deep.
fn on_free_pegs(mut disks: usize, pegs: usize) -> BigUint {
    if pegs == 3 {
        return (BigUint::ONE << disks) - 1u32;
    }
    let mut calls = BigUint::ZERO;
    let mut doublings = 0;
    while disks > 0 {
        // Count the rest of the tower with one peg fewer, and this call unless that is all of it.
        let aside = frame_stewart::disks_to_set_aside(disks, pegs);
        calls += (on_free_pegs(disks - aside, pegs - 1) + u32::from(aside > 0)) << doublings;
        // The disks that go aside also come back, so all their calls count twice.
        disks = aside;
        doublings += 1;
    }
    calls
}
