//! The puzzle and its verbs, and the choice of a method to solve it.

use std::ops::ControlFlow;

use backtracking_core::{BigUint, Iter, LimitError, Limits, Shard, Steps, Trace};
use itertools::Itertools;
use puzzle_input::InputError;

use crate::error::ErrorKind;
use crate::fast::{breadth_first, reaching, three_pegs};
use crate::leg::{Leg, Tower};
use crate::position::Position;
use crate::rule::{Move, Rule};
use crate::solution::Solution;

/// A start, a goal, and the pegs and rule to get there with.
///
/// `iter` and `visit` give the moves of its solution. Each verb solves it anew, so to ask several
/// questions of a puzzle that takes a search, keep the [`Solution`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hanoi {
    pegs: u8,
    rule: Rule,
    start: Position,
    goal: Position,
}

impl Hanoi {
    /// The puzzle of getting from `start` to `goal`.
    ///
    /// # Errors
    /// Unless there are 3 to 9 pegs (3 for a restricted rule), and the positions fit them and have
    /// the same number of disks.
    ///
    /// # Examples
    /// ```
    /// use hanoi::{Hanoi, Limits, Rule};
    ///
    /// let puzzle = Hanoi::new(4, Rule::Free, "111".parse()?, "444".parse()?)?;
    /// assert_eq!(puzzle.count(&Limits::default())?, 5u32.into());
    /// # Ok::<(), hanoi::InputError>(())
    /// ```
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
    ///
    /// # Errors
    /// If there are more than [`MAX_DISKS`](crate::MAX_DISKS).
    ///
    /// # Examples
    /// ```
    /// assert_eq!(hanoi::Hanoi::tower(2)?, "11 -> 33".parse()?);
    /// # Ok::<(), hanoi::InputError>(())
    /// ```
    pub fn tower(disks: usize) -> Result<Self, InputError> {
        Self::new(3, Rule::Free, Position::tower(disks, 1)?, Position::tower(disks, 3)?)
    }

    /// The classic puzzle with 3 disks.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(hanoi::Hanoi::example().start().to_string(), "111");
    /// ```
    pub fn example() -> Self {
        Self::tower(3).expect("3 disks are within the limit")
    }

    /// The number of pegs.
    pub fn pegs(&self) -> u8 {
        self.pegs
    }

    /// Which moves are allowed.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// A shortest solution, with the exception that [`Solution::is_proved_shortest`] reports.
    ///
    /// Towers, and any positions on three free pegs, take a formula. The rest takes a search.
    ///
    /// # Errors
    /// If a limit is reached, or a search would take on more than
    /// [`MAX_SEARCH_POSITIONS`](crate::MAX_SEARCH_POSITIONS).
    ///
    /// # Examples
    /// ```
    /// let solution = hanoi::Hanoi::example().solve(&hanoi::Limits::default())?;
    /// assert_eq!(solution.moves().map(|step| step.disk).collect::<Vec<_>>(), [1, 2, 1, 3, 1, 2, 1]);
    /// # Ok::<(), hanoi::LimitError>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Result<Solution, LimitError> {
        limits.check()?;
        let (start, goal) = self.disks_to_move();
        let mut proved = true;
        let plan = if start.is_empty() {
            Vec::new()
        } else if start.iter().all_equal() && goal.iter().all_equal() {
            // From a tower to a tower is one call of the recursion.
            // On five or more pegs, nobody has proved that the recursion is shortest.
            proved = self.pegs <= 4;
            vec![Leg::Tower(Tower::new(start.len(), start[0], goal[0], self.pegs))]
        } else if self.pegs == 3 && self.rule == Rule::Free {
            three_pegs::plan(start, goal)
        } else {
            breadth_first::shortest(self, limits)?.into_iter().map(Leg::Move).collect()
        };
        Ok(Solution::new(self.start.clone(), self.rule, plan, proved))
    }

    /// The number of moves, found without making them.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    ///
    /// # Examples
    /// ```
    /// use hanoi::{Hanoi, Limits};
    ///
    /// assert_eq!(Hanoi::tower(64)?.count(&Limits::default())?, u64::MAX.into());
    /// # Ok::<(), hanoi::InputError>(())
    /// ```
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        Ok(self.solve(limits)?.count())
    }

    /// The moves in order, each made on demand. If a limit is reached, that is the last item.
    ///
    /// # Examples
    /// ```
    /// use hanoi::{Hanoi, Limits};
    ///
    /// let first = Hanoi::tower(1000)?.iter(&Limits::default()).next().unwrap()?;
    /// assert_eq!((first.disk, first.from, first.to), (1, 1, 2));
    /// # Ok::<(), hanoi::InputError>(())
    /// ```
    pub fn iter<'a>(&'a self, limits: &'a Limits) -> Iter<'a, Move> {
        let mut meter = limits.meter();
        let moves = self
            .solve(limits)
            .map(|solution| Some(solution.moves().map(move |step| meter.tick().map(|()| step))));
        Iter::prepared(moves)
    }

    /// Calls `visitor` with each move of `shard` in order, until it breaks.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    ///
    /// # Examples
    /// ```
    /// use std::ops::ControlFlow;
    /// use hanoi::{Hanoi, Limits, Shard};
    ///
    /// let second_half = Shard::new(2, 2).unwrap();
    /// let first = Hanoi::tower(100)?.visit(second_half, &Limits::default(), ControlFlow::Break)?;
    /// assert_eq!(first.break_value().unwrap().disk, 100);
    /// # Ok::<(), hanoi::InputError>(())
    /// ```
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        visitor: impl FnMut(Move) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let solution = self.solve(limits)?;
        shard.visit(&solution.count(), |rank| solution.moves_from(rank, limits), limits, visitor)
    }

    /// The first `most_steps` calls and moves of the recursion; see [`Solution::explain`].
    ///
    /// # Errors
    /// As [`solve`](Self::solve). The steps count as memory.
    ///
    /// # Examples
    /// ```
    /// let trace = hanoi::Hanoi::example().explain(100, &hanoi::Limits::default())?;
    /// assert_eq!(trace.steps()[0].text, "move a tower of 3 from peg 1 to peg 3");
    /// # Ok::<(), hanoi::LimitError>(())
    /// ```
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        self.solve(limits)?.explain(most_steps, limits)
    }

    /// The steps of [`explain`](Self::explain), any part of them on demand. This solves the puzzle
    /// for each run, which [`Solution::steps`] spares.
    pub fn steps(&self) -> Steps<'_> {
        Steps::new(|recorder| self.solve(recorder.limits())?.record(recorder))
    }

    /// The steps of the breadth-first search from both ends, also where `solve` has a formula.
    ///
    /// A step is marked with its side (0 for the start's, 1 for the goal's), the number of the step
    /// that reached the position before (0 for the two ends), and then the peg of each disk.
    ///
    /// # Examples
    /// ```
    /// use hanoi::{Hanoi, Limits, Want};
    ///
    /// let part = Hanoi::example().breadth_first_steps().part(Want::Best, 1, &Limits::default())?;
    /// assert!(part.steps[0].step.text.ends_with("7 moves in all"));
    /// # Ok::<(), hanoi::LimitError>(())
    /// ```
    pub fn breadth_first_steps(&self) -> Steps<'_> {
        Steps::new(|recorder| reaching::record(self, recorder))
    }

    /// The largest disks, if they are already in place, never need to move. These are the pegs of
    /// the others, at the start and at the goal.
    pub(crate) fn disks_to_move(&self) -> (&[u8], &[u8]) {
        let (start, goal) = (self.start.pegs(), self.goal.pegs());
        let largest = (0..start.len()).rfind(|&disk| start[disk] != goal[disk]);
        let disks = largest.map_or(0, |disk| disk + 1);
        (&start[..disks], &goal[..disks])
    }
}
