//! Counts and samples of perfect matchings, against trying everything and a published table.

use std::ops::ControlFlow;

use itertools::Itertools;
use matchings::{Edge, Graph, LimitError, Limits, Random, count_perfect, sample_perfect};
use proptest::prelude::*;

use crate::plain;

fn draws(graph: &Graph, amount: usize) -> Vec<Vec<Edge>> {
    let mut drawn = Vec::new();
    let keep = |edges| {
        drawn.push(edges);
        if drawn.len() < amount { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let _ = sample_perfect(graph, &mut Random::new(1), &Limits::default(), keep).unwrap();
    drawn
}

fn board(side: usize) -> Graph {
    let touch = |one, other| other == one + side || (other == one + 1 && other % side != 0);
    plain::graph(side * side, touch)
}

proptest! {
    #[test]
    fn agree_with_trying_everything(graph in plain::graphs(0..13usize, &[20, 35, 60, 90])) {
        let all = plain::perfect_matchings(&graph);
        prop_assert_eq!(count_perfect(&graph, &Limits::default())?, all.len().into());
        let drawn = draws(&graph, 3);
        prop_assert_eq!(drawn.len(), if all.is_empty() { 0 } else { 3 });
        prop_assert!(drawn.iter().all(|edges| all.contains(edges)));
    }
}

#[test]
fn domino_tilings_of_squares_match_the_oeis() {
    // A004003
    let counts = [2, 4, 6, 8].map(|side| count_perfect(&board(side), &Limits::default()).unwrap());
    assert_eq!(counts, [2u32, 36, 6728, 12_988_816].map(Into::into));
}

#[test]
fn draws_across_several_groups_are_uniform() {
    // A ladder with 3 matchings, beside a complete group with 3.
    let ladder = [(0, 1), (2, 3), (4, 5), (0, 2), (2, 4), (1, 3), (3, 5)];
    let graph = plain::graph(10, |one, other| one >= 6 || ladder.contains(&(one, other)));
    let times = draws(&graph, 2700).into_iter().counts();
    assert_eq!(times.keys().cloned().sorted().collect_vec(), plain::perfect_matchings(&graph));
    assert!(times.values().all(|times| (235..365).contains(times)), "{times:?}");
}

#[test]
fn both_methods_keep_to_the_memory_limit() {
    let nearly_complete = plain::graph(30, |one, other| other > one + 1);
    for graph in [board(12), nearly_complete] {
        let limits = Limits::default().with_memory(1000);
        assert_eq!(count_perfect(&graph, &limits), Err(LimitError::Memory));
    }
}
