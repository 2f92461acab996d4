//! What `explain` tells beside the steps.

use backtracking_core::{LimitError, Limits, Part, StepKind};
use hanoi::{Hanoi, Position, Rule};
use itertools::Itertools;
use pictures::Scene;
use pictures::listings::Problem;

use crate::explain::readable;
use crate::{Lesson, counted};

/// A title, or a rule.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Briefing {
    #[error("Hanoi: move {}", counted(.0, "disk"))]
    MoveDisks(usize),
    #[error("Hanoi: move {}, breadth first", counted(.0, "disk"))]
    SearchPositions(usize),
    #[error("There are {0} pegs. One disk moves at a time, and never onto a smaller one.")]
    Pegs(u8),
    #[error("A disk moves only to a peg next to its own.")]
    AdjacentPegs,
    #[error("A disk moves only from peg 1 to 2, from 2 to 3, or from 3 to 1.")]
    CyclicPegs,
    #[error("The disks start {}, and must end {}.", on_pegs(start), on_pegs(goal))]
    Journey { start: Position, goal: Position },
    #[error(
        "The search spreads from the start and from the goal, one move at a time and the smaller side \
         first, until they meet. A position is the peg of each disk, smallest first."
    )]
    BothEnds,
}

fn on_pegs(position: &Position) -> String {
    match position.pegs().iter().all_equal_value() {
        Ok(peg) => format!("on peg {peg}"),
        Err(_) => format!("on the pegs {position} (smallest disk first)"),
    }
}

/// The recursion that moves a tower.
pub fn recursion(puzzle: &Hanoi) -> Lesson<'_> {
    let (start, goal) = (puzzle.start().pegs(), puzzle.goal().pegs());
    let are_towers = start.iter().all_equal() && goal.iter().all_equal();
    let lesson = Lesson::new(Briefing::MoveDisks(start.len()), Scene::Pegs(puzzle));
    about_disks(lesson.like(Problem::Hanoi, are_towers && puzzle.pegs() == 3), puzzle)
}

pub(super) fn breadth_first(puzzle: &Hanoi) -> Lesson<'_> {
    let title = Briefing::SearchPositions(puzzle.start().pegs().len());
    about_disks(Lesson::new(title, Scene::Positions(puzzle)), puzzle)
        .with_rules([Briefing::BothEnds])
}

fn about_disks<'a>(lesson: Lesson<'a>, puzzle: &'a Hanoi) -> Lesson<'a> {
    let journey = Briefing::Journey { start: puzzle.start().clone(), goal: puzzle.goal().clone() };
    lesson
        .with_rules([Briefing::Pegs(puzzle.pegs()), journey])
        .with_twist(puzzle.rule() == Rule::Adjacent, Briefing::AdjacentPegs)
        .with_twist(puzzle.rule() == Rule::Cyclic, Briefing::CyclicPegs)
        .answered_by(|limits| {
            let solution = puzzle.solve(limits)?;
            let count = readable(&solution.count());
            Ok(match solution.is_proved_shortest() {
                true => format!("The fewest moves: {count}."),
                false => format!(
                    "The fewest moves that anyone knows of: {count}. That is not proved best."
                ),
            })
        })
}

/// Hanoi's moves are never undone, so the open calls do not tell where the disks are.
pub(crate) fn settled(
    scene: Scene<'_>,
    part: &Part,
    limits: &Limits,
) -> Result<Vec<[usize; 3]>, LimitError> {
    let (Scene::Pegs(puzzle), made @ 1..) = (scene, part.before.count(StepKind::Move)) else {
        return Ok(Vec::new());
    };
    let position = puzzle.solve(limits)?.position_after(&made.into(), limits)?;
    let position = position.expect("the search has made these moves");
    let disks = (1..).zip(puzzle.start().pegs().iter().zip(position.pegs()));
    let moved = disks.filter(|(_, (from, to))| from != to);
    Ok(moved.map(|(disk, (&from, &to))| [disk, from.into(), to.into()]).collect())
}
