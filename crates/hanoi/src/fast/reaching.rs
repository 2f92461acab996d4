//! Runs the search of `breadth_first.rs`, and records each position that it reaches.

use std::ops::ControlFlow;

use backtracking_core::{LimitError, Recorder, StepKind};

use crate::fast::breadth_first::{Arrival, watched};
use crate::{Event, Hanoi, Position};

pub(crate) fn record(puzzle: &Hanoi, recorder: &mut Recorder<'_>) -> Result<(), LimitError> {
    for (position, is_from_goal) in [(puzzle.start(), false), (puzzle.goal(), true)] {
        let event = || Event::Reach { position: position.clone(), is_from_goal, moves: 0 };
        recorder.step(StepKind::Reach, 0, || (event(), marks(is_from_goal, 0, position)));
    }
    if puzzle.start() == puzzle.goal() {
        let event = || Event::Meet { position: puzzle.start().clone(), moves: 0 };
        recorder.step(StepKind::Solution, 0, || (event(), marks(false, 0, puzzle.start())));
        return Ok(());
    }
    let in_place = &puzzle.start().pegs()[puzzle.disks_to_move().0.len()..];
    watched(puzzle, recorder.limits(), |arrival| {
        let Arrival { packing, position, is_from_goal, depth, parent, solution } = arrival;
        let kind = if solution.is_some() { StepKind::Solution } else { StepKind::Reach };
        recorder.step(kind, depth, || {
            let pegs = packing.unpack(position).chain(in_place.iter().copied());
            let position = Position(pegs.collect());
            let marks = marks(is_from_goal, parent, &position);
            match solution {
                Some(moves) => (Event::Meet { position, moves }, marks),
                None => (Event::Reach { position, is_from_goal, moves: depth }, marks),
            }
        });
        if recorder.is_done() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(())
}

fn marks(is_from_goal: bool, parent: usize, position: &Position) -> Vec<usize> {
    let pegs = position.pegs().iter().map(|&peg| peg.into());
    [is_from_goal.into(), parent].into_iter().chain(pegs).collect()
}
