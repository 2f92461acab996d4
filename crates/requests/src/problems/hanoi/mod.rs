//! Requests about the Tower of Hanoi.

use backtracking_core::{BigUint, Limits};
use hanoi::{Hanoi, Position, Rule, Solution};
use pictures::Scene;

use crate::{
    Answer, Cut, ErrorKind, Lesson, Listener, Moves, Note, Reading, Result, Text, Watching,
};

/// A puzzle, and what is wanted of it.
#[derive(Debug)]
pub struct Request {
    /// The number of disks.
    pub disks: usize,
    /// The number of pegs.
    pub pegs: u8,
    /// Which moves are allowed.
    pub rule: Rule,
    /// One peg digit for each disk, smallest first, or one for the whole tower.
    pub start: Text,
    /// The position to reach, in the same form.
    pub goal: Text,
    /// What is wanted.
    pub verb: Verb,
}

/// What can be asked of a puzzle.
#[derive(Debug)]
pub enum Verb {
    /// The number of moves.
    Count,
    /// The moves.
    List(Cut),
    /// The number of moves, and then the moves.
    Solve(Cut),
    /// The position after this many moves.
    Show(BigUint),
    /// Some steps of the recursion.
    Explain(Watching),
    /// Some steps of the breadth-first search.
    ExplainBreadthFirst(Watching),
    /// Nothing but how the input was read.
    Read,
}

impl Request {
    pub(super) fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        let position = |text: &Text| text.parse(|text| Position::parse(text, self.disks));
        let puzzle =
            Hanoi::new(self.pegs, self.rule, position(&self.start)?, position(&self.goal)?)?;
        listener.before_search(self.disks)?;
        let mut solve = || -> Result<Solution> {
            let solution = puzzle.solve(limits)?;
            if !solution.is_proved_shortest() {
                listener.note(Note::NotProvedShortest);
            }
            Ok(solution)
        };
        match &self.verb {
            Verb::Count => {
                let count = solve()?.count();
                listener.answer(Answer::Count(count), limits)
            }
            Verb::List(cut) => {
                let solution = solve()?;
                listener.answer(moves(&solution, cut)?, limits)
            }
            Verb::Solve(cut) => {
                let solution = solve()?;
                listener.answer(Answer::Count(solution.count()), limits)?;
                listener.answer(moves(&solution, cut)?, limits)
            }
            Verb::Show(made) => {
                let solution = solve()?;
                let past_the_end = || ErrorKind::PastTheEnd { moves: solution.count() };
                let position = &solution.position_after(made, limits)?.ok_or_else(past_the_end)?;
                listener.answer(Answer::Position { position, pegs: self.pegs }, limits)
            }
            Verb::Explain(watching) => {
                let solution = solve()?;
                Lesson::hanoi(&puzzle).explain(&solution.steps(), *watching, limits, listener)
            }
            Verb::ExplainBreadthFirst(watching) => {
                let steps = puzzle.breadth_first_steps();
                Lesson::breadth_first(&puzzle).explain(&steps, *watching, limits, listener)
            }
            Verb::Read => listener.answer(
                Answer::Reading(Reading { scene: Scene::Pegs(&puzzle), cover: None }),
                limits,
            ),
        }
    }
}

fn moves<'a>(solution: &'a Solution, cut: &Cut) -> Result<Answer<'a>> {
    let (start, most) = cut.jump(|| Ok(solution.count()))?;
    Ok(Answer::Moves(Moves { solution, start, most }))
}
