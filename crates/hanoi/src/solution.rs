//! A plan of calls, opened on demand.

use backtracking_core::{BigUint, LimitError, Limits, Trace};

use crate::fast::lengths::Lengths;
use crate::fast::three_pegs;
use crate::leg::Leg;
use crate::{Move, Position, Rule, explain};

/// The moves that solve a puzzle, in memory linear in the disks however many moves there are.
#[derive(Debug, Clone)]
pub struct Solution {
    start: Position,
    rule: Rule,
    plan: Vec<Leg>,
    proved: bool,
}

impl Solution {
    pub(crate) fn new(start: Position, rule: Rule, plan: Vec<Leg>, proved: bool) -> Self {
        Self { start, rule, plan, proved }
    }

    /// The number of moves.
    pub fn count(&self) -> BigUint {
        match self.plan[..] {
            [leg] => Lengths::new(self.rule).of(leg),
            _ => three_pegs::length(&self.plan),
        }
    }

    /// False for a tower on five or more pegs, where Frame–Stewart is only conjectured to be shortest.
    pub fn is_proved_shortest(&self) -> bool {
        self.proved
    }

    /// All moves.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        moves(self.stack(), self.rule)
    }

    /// The moves after the first `skipped`, which are passed over without being made.
    pub fn moves_from(
        &self,
        skipped: &BigUint,
        limits: &Limits,
    ) -> Result<impl Iterator<Item = Move> + use<>, LimitError> {
        Ok(moves(self.skip(skipped, limits, |_| {})?, self.rule))
    }

    /// Like [`moves_from`](Self::moves_from), in runs of at most some ten thousand moves. The same few
    /// runs come again and again, so a caller can keep its work on each, such as its text.
    pub fn runs_from(
        &self,
        skipped: &BigUint,
        limits: &Limits,
    ) -> Result<impl Iterator<Item = Run> + use<>, LimitError> {
        let rule = self.rule;
        let tallest = if rule == Rule::Free { 14 } else { 9 };
        Ok(legs(self.skip(skipped, limits, |_| {})?, rule, tallest)
            .map(move |leg| Run { leg, rule }))
    }

    /// The position after `made` moves, or `None` if there are not that many.
    pub fn position_after(
        &self,
        made: &BigUint,
        limits: &Limits,
    ) -> Result<Option<Position>, LimitError> {
        let mut position = self.start.clone();
        let rest = self.skip(made, limits, |leg| leg.apply(&mut position.0))?;
        Ok((!rest.is_empty() || *made == self.count()).then_some(position))
    }

    /// The first `most_steps` calls and moves of the recursion. A move is marked with its disk and
    /// its two pegs.
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        let mut trace = explain::trace(&self.plan, self.rule, most_steps, limits)?;
        if trace.is_cut() {
            // On three free pegs every call makes one move itself, and elsewhere nearly so.
            trace.set_estimate(self.count());
        }
        Ok(trace)
    }

    fn stack(&self) -> Vec<Leg> {
        self.plan.iter().rev().copied().collect()
    }

    /// The legs that remain after `moves` moves, next leg last. Whole legs go to `passed`.
    fn skip(
        &self,
        moves: &BigUint,
        limits: &Limits,
        mut passed: impl FnMut(Leg),
    ) -> Result<Vec<Leg>, LimitError> {
        let (mut stack, mut left) = (self.stack(), moves.clone());
        let (mut lengths, mut meter) = (Lengths::new(self.rule), limits.meter());
        while left != BigUint::ZERO
            && let Some(leg) = stack.pop()
        {
            meter.tick()?;
            // On three pegs each disk at least doubles the length, so a tall tower needs no measuring.
            let too_long = matches!(leg, Leg::Tower(tower) if tower.pegs() == 3 && tower.disks as u64 > left.bits());
            let length = (!too_long).then(|| lengths.of(leg)).filter(|length| *length <= left);
            if let Some(length) = length {
                left -= length;
                passed(leg);
            } else if let Leg::Tower(tower) = leg {
                tower.open(self.rule, &mut stack);
            }
        }
        Ok(stack)
    }
}

/// Some consecutive moves. Equal runs have equal moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Run {
    leg: Leg,
    rule: Rule,
}

impl Run {
    /// The moves.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        moves(vec![self.leg], self.rule)
    }
}

/// Runs a stack of legs, opening the towers that have more than `tallest` disks.
fn legs(mut stack: Vec<Leg>, rule: Rule, tallest: usize) -> impl Iterator<Item = Leg> {
    std::iter::from_fn(move || {
        loop {
            match stack.pop()? {
                Leg::Tower(tower) if tower.disks > tallest => tower.open(rule, &mut stack),
                leg => return Some(leg),
            }
        }
    })
}

fn moves(stack: Vec<Leg>, rule: Rule) -> impl Iterator<Item = Move> {
    legs(stack, rule, 0).filter_map(|leg| if let Leg::Move(step) = leg { Some(step) } else { None })
}
