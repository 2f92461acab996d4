//! Runs the recursion of `search.rs`, and records each call and move.

use backtracking_core::{LimitError, Recorder, StepKind};

use crate::event::{Event, Purpose};
use crate::fast::calls;
use crate::leg::{Leg, Tower};
use crate::rule::{Move, Rule};
use crate::search;

/// A leg that waits for its turn, with what the trace will say about it.
struct Waiting {
    leg: Leg,
    depth: usize,
    purpose: Purpose,
}

/// Gives `recorder` the steps of carrying out `plan`.
pub(crate) fn record(
    plan: &[Leg],
    rule: Rule,
    recorder: &mut Recorder<'_>,
) -> Result<(), LimitError> {
    let mut meter = recorder.limits().meter();
    let mut parts = Vec::new();
    let outermost = |&leg| Waiting { leg, depth: 0, purpose: Purpose::Across };
    let mut stack: Vec<Waiting> = plan.iter().rev().map(outermost).collect();
    while !recorder.is_done()
        && let Some(Waiting { leg, depth, purpose }) = stack.pop()
    {
        meter.tick()?;
        match leg {
            Leg::Move(Move { disk, from, to }) => {
                let marks = || vec![disk, from.into(), to.into()];
                recorder.step(StepKind::Move, depth, || (Event::Move { disk, from, to }, marks()));
            }
            Leg::Tower(tower) => {
                let Tower { disks, from, to, .. } = tower;
                let event = Event::Call { disks, from, to, purpose };
                recorder.step(StepKind::Call, depth, || (event, Vec::new()));

                parts.clear();
                search::open(tower, rule, &mut parts);
                // A call that sets no disk aside only leaves a peg unused, so it is no new call.
                while let [Leg::Tower(same)] = parts[..] {
                    parts.clear();
                    search::open(same, rule, &mut parts);
                }
                for (index, &leg) in parts.iter().enumerate() {
                    let purpose = purpose_of(index, parts.len());
                    stack.push(Waiting { leg, depth: depth + 1, purpose });
                }
            }
        }
    }
    recorder.step(StepKind::Solution, 0, || (Event::Solved, Vec::new()));
    recorder.estimate(|| Ok(calls::in_plan(plan, rule)))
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
