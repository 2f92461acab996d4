//! What `explain` tells beside the steps.

use backtracking_core::{LimitError, Limits, Unproved};
use clock_sync::{ClockSync, Dial, Lights, Outcome, Presses};
use pictures::Scene;
use pictures::listings::Problem;

use super::NoteKind;
use crate::Lesson;
use crate::explain::{Finding, sentence};
use crate::words::times;

/// A title, or a rule.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Briefing {
    #[error("Clock sync: turn every clock to {0}")]
    TurnClocksTo(u32),
    #[error("Lights Out: put out every light")]
    PutOutLights,
    #[error("A press turns each of a switch's clocks on by 3 hours. All must end at 12.")]
    Hours,
    /// The dial has the numbers from 0 to this.
    #[error(
        "A press turns each of a switch's clocks on by 1, and from {0} back to 0. All must end at 0."
    )]
    Numbers(u32),
    #[error(
        "A switch is pressed at most {}, since one more press would complete a full turn. The fewest \
         presses in all are best.",
        times(*.0 as usize)
    )]
    MostPresses(u32),
    #[error(
        "A press flips a light and those that share an edge with it. All must end up out, with the \
         fewest presses."
    )]
    Cross,
    #[error(
        "Only the first row is a free choice. Below it, a cell is pressed just when the light above it \
         is on, since no later press can reach that light."
    )]
    Chasing,
}

/// Every way to press the switches. It fails if a limit is reached in working out what the algebra saves.
pub fn clocks<'a>(clocks: &'a ClockSync, limits: &Limits) -> Result<Lesson<'a>, LimitError> {
    let (wiring, dial) = (clocks.wiring(), clocks.wiring().dial());
    let (positions, switches) = (dial.positions(), wiring.switches().len());
    let turn = if dial == Dial::HOURS { Briefing::Hours } else { Briefing::Numbers(positions - 1) };
    let mut lesson = Lesson::new(Briefing::TurnClocksTo(dial.shown(0)), Scene::Clocks(clocks))
        .like(Problem::ClockSync, true)
        .with_rules([turn, Briefing::MostPresses(positions - 1)])
        .answered_by(|limits| fewest_presses(clocks.solve(limits)));
    lesson.remark = Some(format!(
        "This search tries {positions}^{switches} ways of pressing. The algebra solves one equation \
         for each clock instead, which leaves {} to compare if there is a solution at all.",
        wiring.kernel_size(limits)?
    ));
    Ok(lesson)
}

/// Every way to press the first row of some lights.
pub fn lights(lights: &Lights) -> Lesson<'_> {
    Lesson::new(Briefing::PutOutLights, Scene::Lights(lights))
        .like(Problem::ClockSync, false)
        .with_rules([Briefing::Cross, Briefing::Chasing])
        .answered_by(|limits| fewest_presses(lights.solve(limits)))
}

fn fewest_presses(solved: Result<Outcome, Unproved<Presses>>) -> Result<Finding, LimitError> {
    Ok(match solved.map_err(|unproved| unproved.limit)? {
        Outcome::Solved(presses) => format!("The fewest presses: {}.", presses.total()).into(),
        Outcome::Impossible(certificate) => sentence(NoteKind::NoPresses(certificate)),
    })
}
