//! What a trace says, and the size that it gives for the whole tree.

use hanoi::{BigUint, Event, Hanoi, Limits, Purpose, Rule, Solution, StepKind};
use itertools::Itertools;
use proptest::prelude::*;

use crate::shortest::{puzzles, solve, tower};

fn estimate(solution: &Solution, most_steps: usize) -> BigUint {
    let trace = solution.explain(most_steps, &Limits::default()).unwrap();
    trace.estimate().expect("the trace is cut").clone()
}

fn nodes(solution: &Solution) -> BigUint {
    solution.explain(usize::MAX, &Limits::default()).unwrap().nodes().into()
}

proptest! {
    #[test]
    fn a_cut_trace_knows_the_nodes_of_the_whole((pegs, rule, start, goal) in puzzles(), cut in 0..100usize) {
        let solution = solve(pegs, rule, &start, &goal);
        let whole = solution.explain(usize::MAX, &Limits::default())?;
        prop_assert_eq!(estimate(&solution, cut % whole.steps().len()), whole.nodes().into());
    }
}

#[test]
fn the_estimate_is_exact_for_every_rule_and_pair_of_pegs() {
    for rule in [Rule::Free, Rule::Adjacent, Rule::Cyclic] {
        for (from, to, disks) in itertools::iproduct!(1..=3, 1..=3, 0..=7) {
            let solution = solve(3, rule, &vec![from; disks], &vec![to; disks]);
            assert_eq!(estimate(&solution, 0), nodes(&solution), "{rule:?} {disks} {from} {to}");
        }
    }
}

#[test]
fn the_estimate_is_exact_on_every_number_of_pegs() {
    for (pegs, disks) in itertools::iproduct!(4..=9, 0..=40) {
        let solution = tower(pegs, Rule::Free, disks, pegs);
        assert_eq!(estimate(&solution, 0), nodes(&solution), "{disks} disks on {pegs} pegs");
    }
}

#[test]
fn the_estimate_counts_calls_and_not_moves() {
    assert_eq!(estimate(&tower(3, Rule::Adjacent, 6, 3), 10), 364u32.into());
    assert_eq!(estimate(&tower(3, Rule::Free, 10, 3), 2000), 1023u32.into());
}

#[test]
fn a_program_can_match_on_the_events() {
    let (puzzle, limits) = (Hanoi::example(), Limits::default());
    let trace = puzzle.explain(100, &limits).unwrap();
    let (mut moves, mut purposes) = (Vec::new(), Vec::new());
    for step in trace.steps() {
        match *step.event.get().unwrap() {
            Event::Move { disk, from, to, .. } => moves.push((disk, from, to)),
            Event::Call { disks: 2.., purpose, .. } => purposes.push(purpose),
            Event::Solved => assert_eq!(step.kind, StepKind::Solution),
            _ => assert_eq!(step.kind, StepKind::Call),
        }
    }
    let made = puzzle.iter(&limits).flatten().map(|step| (step.disk, step.from, step.to));
    assert_eq!(moves, made.collect_vec());
    assert_eq!(purposes, [Purpose::Across, Purpose::Aside, Purpose::BackOnTop]);
}
