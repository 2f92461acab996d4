//! The textbook's recursion, with its calls on a stack of our own.
//!
//! Where the textbook makes a call, this pushes the call on the stack, to be opened when its turn
//! comes. So the recursion can pause after any move, a million disks do not overflow the thread's
//! stack, and `explain` can record each call. The other problems implement the `Search` trait of
//! [`backtracking_core`]. This one has nothing to undo, so it does not.

use crate::fast::frame_stewart;
use crate::leg::{Leg, Tower};
use crate::rule::{Move, Rule};

/// One level of the textbook's `move_tower`: pushes the parts of the call `tower` on the stack.
pub(crate) fn open(tower: Tower, rule: Rule, stack: &mut Vec<Leg>) {
    let Tower { disks, from, to, .. } = tower;
    let mut push = |parts: &[Leg]| {
        // Base case: a tower of no disks is left out, so a single disk just moves.
        let parts = parts.iter().filter(|part| !part.is_empty());
        // The first part goes on last, so that it comes off first.
        stack.extend(parts.rev());
    };
    // Choose: the smaller disks need a peg to wait on.
    let spare = tower.spare();
    if tower.pegs() == 3 && rule.allows(from, to) {
        // Recurse: move the smaller tower aside, move the largest disk, and put the tower back on top.
        push(&[
            tower.top(disks - 1, from, spare),
            tower.largest(from, to),
            tower.top(disks - 1, spare, to),
        ]);
    } else if tower.pegs() == 3 {
        // The rule makes the largest disk stop on the spare peg, and the others keep out of its way.
        push(&[
            tower.top(disks - 1, from, to),
            tower.largest(from, spare),
            tower.top(disks - 1, to, from),
            tower.largest(spare, to),
            tower.top(disks - 1, from, to),
        ]);
    } else {
        // With more pegs, only some disks go aside. The rest cross as a tower, with one peg fewer.
        let aside = frame_stewart::disks_to_set_aside(disks, tower.pegs());
        push(&[
            tower.top(aside, from, spare),
            tower.below(aside, spare),
            tower.top(aside, spare, to),
        ]);
    }
    // Undo: nothing. No move is ever taken back.
}

/// Runs the recursion up to its next move, if there is one.
#[inline]
fn next_move(stack: &mut Vec<Leg>, rule: Rule) -> Option<Move> {
    loop {
        match stack.pop()? {
            Leg::Move(step) => return Some(step),
            Leg::Tower(tower) => open(tower, rule, stack),
        }
    }
}

/// All moves of the legs on `stack`, each made on demand.
pub(crate) fn moves(mut stack: Vec<Leg>, rule: Rule) -> impl Iterator<Item = Move> {
    std::iter::from_fn(move || next_move(&mut stack, rule))
}
