//! Runs the recursion of `search.rs`, and records each call and move.

use backtracking_core::{LimitError, Limits, StepKind, Trace};

use crate::event::{Event, Purpose};
use crate::leg::{Leg, Tower};
use crate::rule::{Move, Rule};
use crate::search;

/// A leg that waits for its turn, with what the trace will say about it.
struct Waiting {
    leg: Leg,
    depth: usize,
    purpose: Purpose,
}

/// The first `most_steps` steps of carrying out `plan`.
pub(crate) fn trace(
    plan: &[Leg],
    rule: Rule,
    most_steps: usize,
    limits: &Limits,
) -> Result<Trace, LimitError> {
    let mut trace = Trace::new(most_steps, limits)?;
    let mut meter = limits.meter();
    let outermost = |&leg| Waiting { leg, depth: 0, purpose: Purpose::Across };
    let mut stack: Vec<Waiting> = plan.iter().rev().map(outermost).collect();
    while !trace.is_cut()
        && let Some(Waiting { leg, depth, purpose }) = stack.pop()
    {
        meter.tick()?;
        match leg {
            Leg::Move(Move { disk, from, to }) => {
                let marks = vec![disk, from.into(), to.into()];
                trace.record_event(StepKind::Move, depth, Event::Move { disk, from, to }, marks)?;
            }
            Leg::Tower(tower) => {
                let Tower { disks, from, to, .. } = tower;
                let event = Event::Call { disks, from, to, purpose };
                trace.record_event(StepKind::Call, depth, event, Vec::new())?;

                let mut parts = Vec::new();
                search::open(tower, rule, &mut parts);
                for (index, &leg) in parts.iter().enumerate() {
                    let purpose = purpose_of(index, parts.len());
                    stack.push(Waiting { leg, depth: depth + 1, purpose });
                }
            }
        }
    }
    trace.record_event(StepKind::Solution, 0, Event::Solved, Vec::new())?;
    Ok(trace)
}

/// The purpose of one of a call's parts. They lie on a stack, so index 0 is the last to run.
fn purpose_of(index: usize, parts: usize) -> Purpose {
    if parts > 1 && index == 0 {
        Purpose::BackOnTop
    } else if parts > 1 && index == parts - 1 {
        Purpose::Aside
    } else {
        Purpose::Across
    }
}
