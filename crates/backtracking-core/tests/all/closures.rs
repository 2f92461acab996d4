//! A `Tree` of closures under every driver, against a plain recursion on the same closures.

use std::ops::ControlFlow::{Break, Continue};

use backtracking_core::*;
use proptest::prelude::*;

use crate::trees::on_threads;

/// A state is a path through a graph whose edges all lead to higher numbers.
fn longer(edges: &[(u8, u8)], path: &[u8]) -> Vec<Vec<u8>> {
    let onward = edges.iter().filter(|&&(from, to)| path.last() == Some(&from) && from < to);
    onward.map(|&(_, to)| [path, &[to]].concat()).collect()
}

fn all_paths(edges: &[(u8, u8)], path: Vec<u8>) -> Vec<Vec<u8>> {
    let below = longer(edges, &path).into_iter().flat_map(|next| all_paths(edges, next));
    std::iter::once(path).chain(below).collect()
}

proptest! {
    #[test]
    fn every_driver_agrees_with_the_recursion(edges in prop::collection::vec((0..7u8, 0..7u8), 0..50)) {
        let (limits, is_odd) = (Limits::default(), |path: &Vec<u8>| path[path.len() - 1] % 2 == 1);
        let expected = Vec::from_iter(all_paths(&edges, vec![0]).into_iter().filter(is_odd));
        let mut tree = Tree::new(vec![0], |path| longer(&edges, path), is_odd);
        let mut seen = Vec::new();
        let _ = visit(&mut tree, &limits, |tree, _| {
            seen.push(tree.state().clone());
            if seen.len() < 9 { Continue(()) } else { Break(()) }
        })?;
        prop_assert_eq!((&seen[..], tree.state()), (&expected[..expected.len().min(9)], &vec![0]));
        let ends = solutions(tree.clone(), &limits).map(|path| tree.states(&path.unwrap()).pop().unwrap());
        prop_assert_eq!(&ends.collect::<Vec<_>>(), &expected);
        prop_assert_eq!(on_threads(2, || par_count(&tree, &limits))?, expected.len().into());
        prop_assert_eq!(trace(&mut tree, usize::MAX, &limits)?.count(StepKind::Solution), expected.len());

        let onward = |&at: &u8| edges.iter().filter(move |edge| edge.0 == at && at < edge.1).map(|edge| edge.1);
        prop_assert_eq!(count_with_memo(&mut Tree::new(0, onward, |at| at % 2 == 1), &limits)?, expected.len().into());

        let mut longest = tree.clone().highest(Vec::len, |_| 7);
        let best = optimize(&mut longest, None, &limits).unwrap();
        prop_assert_eq!(&on_threads(2, || par_optimize(&longest, None, &limits)).unwrap(), &best);
        prop_assert_eq!(best.map(|best| best.cost), expected.iter().map(Vec::len).max());
        let shortest = optimize(&mut tree.lowest(Vec::len, Vec::len), None, &limits).unwrap();
        prop_assert_eq!(shortest.map(|best| best.cost), expected.iter().map(Vec::len).min());
    }
}

#[test]
fn a_memo_goes_deep_and_wide_and_refuses_a_circle() {
    let mut stairs = Tree::new(0, |&at| at + 1..=5000.min(at + 2), |&at| at == 5000);
    let fibonacci = (0..5000).fold([0u32, 1].map(BigUint::from), |[a, b], _| [b.clone(), a + b]);
    assert_eq!(count_with_memo(&mut stairs, &Limits::default()).as_ref(), Ok(&fibonacci[1]));
    assert_eq!(
        count_with_memo(&mut stairs, &Limits::default().with_memory(9999)),
        Err(LimitError::Memory)
    );
    assert_eq!(stairs.state(), &0);
    let error =
        count_with_memo(&mut Tree::new(0, |&at| [(at + 1) % 3], |_| true), &Limits::default());
    assert!(error.unwrap_err().to_string().contains("each state"));
}

/// These stairs fill the memo to the brim on the way down, and are only looked up on the way back.
#[test]
fn looking_a_state_up_takes_no_memory() {
    let top = (112 << 5) - 1;
    let mut stairs = Tree::new(0, |&at| at + 1..=top.min(at + 2), |&at| at == top);
    assert!(count_with_memo(&mut stairs, &Limits::default().with_memory(8 << 20)).is_ok());
}

/// The loop takes over from the recursion on the way down, and hands back on the way up.
#[test]
fn a_deep_comb_has_each_path_once_and_in_order() {
    let teeth = |&(depth, is_tooth): &(usize, bool)| {
        let more = if is_tooth || depth == 3000 { 0 } else { 2 };
        [(depth + 1, false), (depth + 1, true)].into_iter().take(more)
    };
    let (mut comb, mut lengths) = (Tree::new((0, false), teeth, |state| state.1), Vec::new());
    let _ = visit(&mut comb, &Limits::default(), |_, path| {
        assert_eq!(
            (path.iter().position(|&turn| turn == 1), path.last()),
            (Some(path.len() - 1), Some(&1))
        );
        lengths.push(path.len());
        Continue::<()>(())
    });
    assert!(lengths.into_iter().eq((1..=3000).rev()));
}
