//! Passes over any number of moves without making them.
//!
//! The length of a call is known before it runs. So a call whose moves are all to be skipped is
//! thrown away whole, and only a call that is too long is opened. To skip 5 of the 7 moves of 3 disks:
//!
//! 1. The tower of 3 has 7 moves, which is too many. Open it.
//! 2. Its first tower of 2 has 3 moves, and the largest disk has 1. Drop both, which leaves 1 to skip.
//! 3. Its second tower of 2 has 3 moves, which is too many. Open it.
//! 4. The first tower of 1 has 1 move. Drop it. What is left on the stack makes moves 6 and 7.
//!
//! At most one call of each height is opened, so it costs a few big subtractions for each disk.

use backtracking_core::{BigUint, LimitError, Limits};

use crate::fast::lengths::Lengths;
use crate::leg::Leg;
use crate::rule::Rule;
use crate::search;

/// The stack as it is after `moves` more moves. Each leg that is dropped goes to `passed`.
pub(crate) fn skip(
    mut stack: Vec<Leg>,
    rule: Rule,
    moves: &BigUint,
    limits: &Limits,
    mut passed: impl FnMut(Leg),
) -> Result<Vec<Leg>, LimitError> {
    let mut left = moves.clone();
    let mut lengths = Lengths::new(rule);
    let mut meter = limits.meter();
    while left != BigUint::ZERO
        && let Some(leg) = stack.pop()
    {
        meter.tick()?;
        if let Some(length) = length_within(leg, &left, &mut lengths) {
            left -= length;
            passed(leg);
        } else if let Leg::Tower(tower) = leg {
            search::open(tower, rule, &mut stack);
        }
    }
    Ok(stack)
}

/// The length of `leg`, if that is at most `most`.
fn length_within(leg: Leg, most: &BigUint, lengths: &mut Lengths) -> Option<BigUint> {
    // On three pegs, `n` disks take at least 2ⁿ − 1 moves. That is more than any number of fewer
    // than `n` bits, so such a tower needs no measuring.
    if let Leg::Tower(tower) = leg
        && tower.pegs() == 3
        && tower.disks as u64 > most.bits()
    {
        return None;
    }
    let length = lengths.of(leg);
    if length <= *most { Some(length) } else { None }
}
