//! The validated input, and the choice of method.

use backtracking_core::{LimitError, Limits};
use itertools::Itertools;
use puzzle_input::InputError;

use crate::error::ErrorKind;
use crate::fast::{breadth_first, three_pegs};
use crate::leg::{Leg, Tower};
use crate::rule::Rule;
use crate::{Position, Solution};

/// A start, a goal, and the pegs and rule to get there with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pegs: u8,
    rule: Rule,
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// Fails unless there are 3 to 9 pegs (3 for a restricted rule) and the positions fit them.
    pub fn new(pegs: u8, rule: Rule, start: Position, goal: Position) -> Result<Self, InputError> {
        if !(3..=9).contains(&pegs) {
            return Err(InputError::of(ErrorKind::WrongPegCount { pegs }));
        }
        if rule != Rule::Free && pegs != 3 {
            return Err(InputError::of(ErrorKind::RuleNeedsThreePegs { pegs }));
        }
        let highest = start.pegs().iter().chain(goal.pegs()).copied().max().unwrap_or(1);
        if highest > pegs {
            return Err(InputError::of(ErrorKind::TooFewPegs { peg: highest, pegs }));
        }
        if start.pegs().len() != goal.pegs().len() {
            let kind =
                ErrorKind::DifferentDisks { start: start.pegs().len(), goal: goal.pegs().len() };
            return Err(InputError::of(kind));
        }
        Ok(Self { pegs, rule, start, goal })
    }

    /// The classic puzzle: a tower from peg 1 to peg 3.
    pub fn tower(disks: usize) -> Result<Self, InputError> {
        Self::new(3, Rule::Free, Position::tower(disks, 1)?, Position::tower(disks, 3)?)
    }

    /// The number of pegs.
    pub fn pegs(&self) -> u8 {
        self.pegs
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// A shortest solution, with the exception that [`Solution::is_proved_shortest`] reports.
    ///
    /// Towers, and any positions on three free pegs, take a formula. The rest takes a search, which
    /// refuses more than [`MAX_SEARCH_POSITIONS`](crate::MAX_SEARCH_POSITIONS).
    pub fn solve(&self, limits: &Limits) -> Result<Solution, LimitError> {
        limits.check()?;
        // The largest disks, if they are already in place, never need to move.
        let differs =
            self.start.0.iter().zip(&self.goal.0).rposition(|(start, goal)| start != goal);
        let disks = differs.map_or(0, |largest| largest + 1);
        let (start, goal) = (&self.start.0[..disks], &self.goal.0[..disks]);
        let mut proved = true;
        let plan = if disks == 0 {
            Vec::new()
        } else if start.iter().all_equal() && goal.iter().all_equal() {
            proved = self.pegs <= 4;
            vec![Leg::Tower(Tower::new(disks, start[0], goal[0], self.pegs))]
        } else if self.pegs == 3 && self.rule == Rule::Free {
            three_pegs::plan(start, goal)
        } else {
            breadth_first::shortest(start, goal, self.pegs, self.rule, limits)?
                .into_iter()
                .map(Leg::Move)
                .collect()
        };
        Ok(Solution::new(self.start.clone(), self.rule, plan, proved))
    }
}
