//! Hands out the moves in runs, for a caller that prints billions of them.
//!
//! A tall tower makes the same small calls again and again. The 67,108,863 moves of 26 disks are
//! 4,096 towers of 14 disks, with one move of a larger disk between each two. Those towers differ
//! only in their pegs, and only 3 pairs of pegs occur. So a caller turns each kind of run into text
//! once, and from then on copies the text.
//!
//! It costs about one opened call for each run, however many moves the run has.

use crate::leg::Leg;
use crate::rule::{Move, Rule};
use crate::search;

/// Some consecutive moves. Equal runs have equal moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Run {
    leg: Leg,
    rule: Rule,
}

impl Run {
    /// The moves.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        search::moves(vec![self.leg], self.rule)
    }
}

/// The legs on `stack` as runs. Only a tower that is too tall for a run is opened.
pub(crate) fn runs(mut stack: Vec<Leg>, rule: Rule) -> impl Iterator<Item = Run> {
    // Either way, a run has under 20,000 moves: 2¹⁴ − 1 on free pegs, and at most 3⁹ − 1 elsewhere.
    let tallest = if rule == Rule::Free { 14 } else { 9 };
    std::iter::from_fn(move || {
        loop {
            match stack.pop()? {
                Leg::Tower(tower) if tower.disks > tallest => search::open(tower, rule, &mut stack),
                leg => return Some(Run { leg, rule }),
            }
        }
    })
}
