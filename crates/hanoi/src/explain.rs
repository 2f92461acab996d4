//! The recursion in words.

use backtracking_core::{LimitError, Limits, StepKind, Trace};

use crate::leg::{Leg, Tower};
use crate::{Move, Rule};

pub(crate) fn trace(
    plan: &[Leg],
    rule: Rule,
    most_steps: usize,
    limits: &Limits,
) -> Result<Trace, LimitError> {
    let (mut trace, mut meter) = (Trace::new(most_steps, limits)?, limits.meter());
    let mut stack: Vec<_> = plan.iter().rev().map(|&leg| (leg, 0, "")).collect();
    let mut parts = Vec::new();
    while !trace.is_cut()
        && let Some((leg, depth, purpose)) = stack.pop()
    {
        meter.tick()?;
        match leg {
            Leg::Move(Move { disk, from, to }) => {
                let text = format!("disk {disk} goes from peg {from} to peg {to}");
                trace.record(StepKind::Move, depth, text, vec![disk, from.into(), to.into()])?;
            }
            Leg::Tower(tower @ Tower { disks, from, to, .. }) => {
                let text = format!("move a tower of {disks}{purpose} from peg {from} to peg {to}");
                trace.record(StepKind::Call, depth, text, Vec::new())?;
                tower.open(rule, &mut parts);
                let (first, many) = (parts.len() - 1, parts.len() > 1);
                let purpose = |index| match index {
                    0 if many => " back on top,",
                    _ if many && index == first => " aside,",
                    _ => "",
                };
                stack.extend(
                    parts
                        .drain(..)
                        .enumerate()
                        .map(|(index, part)| (part, depth + 1, purpose(index))),
                );
            }
        }
    }
    trace.record(StepKind::Solution, 0, "every disk is in place".to_owned(), Vec::new())?;
    Ok(trace)
}
