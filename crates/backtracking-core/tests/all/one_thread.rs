//! Visits, counts and traces on one thread.

use std::ops::ControlFlow::{Break, Continue};

use backtracking_core::*;
use proptest::prelude::*;

use crate::trees::{Full, keep_in, on_threads, trees};

proptest! {
    #[test]
    fn sequential_drivers_agree(mut tree in trees(12)) {
        let (limits, expected, before) = (Limits::default(), tree.expected(), tree.clone());
        let (mut plain, mut remembering) = (Vec::new(), Vec::new());
        let _ = visit(&mut tree, &limits, |_, path| keep_in(&mut plain)(path.to_vec()))?;
        let _ = DeadEnds::new(&limits).visit(&mut tree, |_, path| keep_in(&mut remembering)(path.to_vec()))?;
        prop_assert_eq!(&plain, &expected);
        prop_assert_eq!(&remembering, &expected);
        prop_assert_eq!(&solutions(tree.clone(), &limits).collect::<Result<Vec<_>, _>>()?, &expected);
        prop_assert_eq!(first(&mut tree, &limits)?, expected.first().cloned());
        prop_assert_eq!(count(&mut tree, &limits)?, expected.len().into());
        prop_assert_eq!(count_by_level(&tree, &limits)?, expected.len().into());
        prop_assert_eq!(tree, before);
    }

    #[test]
    fn an_early_exit_restores_the_state(mut tree in trees(9), wanted in 0..30usize) {
        let (before, mut seen) = (tree.clone(), 0);
        let flow = visit(&mut tree, &Limits::default(), |_, path| {
            seen += 1;
            if seen > wanted { Break(path.to_vec()) } else { Continue(()) }
        })?;
        prop_assert_eq!(flow.break_value(), before.expected().into_iter().nth(wanted));
        prop_assert_eq!(tree, before);
    }

    #[test]
    fn a_trace_replays_the_search(mut tree in trees(6)) {
        let whole = trace(&mut tree, usize::MAX, &Limits::default())?;
        let (mut path, mut found) = (Vec::new(), Vec::new());
        for step in whole.steps() {
            match step.kind {
                StepKind::Choose => path.push(step.marks[0] as u64),
                StepKind::Undo => _ = path.pop(),
                StepKind::Solution => found.push(path.clone()),
                _ => {}
            }
        }
        prop_assert_eq!(found, tree.expected());
        let cut = trace(&mut tree, 5, &Limits::default())?;
        prop_assert_eq!(cut.steps(), &whole.steps()[..whole.steps().len().min(5)]);
        prop_assert_eq!(cut.estimate().is_some(), whole.steps().len() > 5);
    }
}

#[test]
fn a_root_can_be_the_solution_and_depth_is_no_obstacle() {
    let limits = Limits::default();
    for height in [0, 100_000] {
        let mut line = Full { width: 1, height, depth: 0 };
        assert_eq!(first(&mut line, &limits), Ok(Some(vec![0; height])));
        assert_eq!(on_threads(3, || par_count(&line, &limits)), Ok(BigUint::ONE));
        assert_eq!(count_by_level(&line, &limits), Ok(BigUint::ONE));
        assert_eq!(estimate_nodes(&mut line, &limits), Ok((height + 1).into()));
        assert_eq!(minimize(&mut line, &limits).unwrap().unwrap().path.len(), height);
    }
}

#[test]
fn counts_widen_past_any_word() {
    let counted = count_by_level(&Full { width: 3, height: 500, depth: 0 }, &Limits::default());
    assert_eq!(counted, Ok(BigUint::from(3u32).pow(500)));
}

#[test]
#[ignore = "slow"]
fn a_tree_too_wide_for_a_random_path_is_estimated_by_its_first() {
    let mut huge = Full { width: 1_000_000, height: 100_000, depth: 0 };
    let leaves = BigUint::from(huge.width).pow(100_000);
    let nodes = (leaves * huge.width - 1u32) / (huge.width - 1);
    assert!(estimate_nodes(&mut huge, &Limits::default()) == Ok(nodes));
}
