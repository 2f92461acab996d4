//! Relations, weights and rounds, against trying everything.

use std::collections::HashMap;
use std::ops::ControlFlow;

use itertools::Itertools;
use matchings::{
    BigUint, Edge, Edges, Graph, Limits, Loops, NoRounds, Odd, Random, Relation, Round, heaviest,
};
use proptest::prelude::*;

use crate::plain;

fn random_pairs(vertices: usize, percent: usize, random: &mut Random) -> Vec<Edge> {
    let pairs = (0..vertices).array_combinations().map(|[one, other]| (one, other));
    pairs.filter(|_| random.below(100) < percent).collect()
}

/// A relation of each form in turn.
pub(crate) fn random_relation(
    vertices: usize,
    form: usize,
    percent: usize,
    random: &mut Random,
) -> Relation {
    let ruled_out = random_pairs(vertices, percent, random);
    let whole = match form {
        0 => plain::graph(vertices, |_, _| true).into(),
        1 => Relation::complete(vertices).unwrap(),
        2 => Relation::across(vertices / 2, vertices - vertices / 2).unwrap(),
        _ => Relation::across(vertices - vertices / 2, vertices / 2).unwrap(),
    };
    whole.without(ruled_out)
}

/// The most edges, and then the most weight, among the vertices of the set `open`.
fn best(
    open: usize,
    weights: &HashMap<Edge, i128>,
    known: &mut HashMap<usize, (usize, i128)>,
) -> (usize, i128) {
    if open == 0 || known.contains_key(&open) {
        return known.get(&open).copied().unwrap_or((0, 0));
    }
    let first = open.trailing_zeros() as usize;
    let mut found = best(open ^ 1 << first, weights, known);
    for other in (first + 1..16).filter(|other| open >> other & 1 == 1) {
        if let Some(weight) = weights.get(&(first, other)) {
            let (edges, total) = best(open ^ 1 << first ^ 1 << other, weights, known);
            found = found.max((edges + 1, total + weight));
        }
    }
    known.insert(open, found);
    found
}

/// The perfect matchings of the vertices in the set `open`.
fn count_among(open: u32, relation: &Relation, known: &mut HashMap<u32, u64>) -> u64 {
    if let Some(&count) = known.get(&open) {
        return count;
    }
    let first = open.trailing_zeros() as usize;
    let partners = relation.around(first).filter(|other| open >> other & 1 == 1);
    let count =
        partners.map(|other| count_among(open ^ 1 << first ^ 1 << other, relation, known)).sum();
    known.insert(open, count);
    count
}

fn meetings(round: &Round) -> Vec<Edge> {
    let in_trio = round.odd.iter().array_combinations().map(|[&one, &other]| (one, other));
    round.edges.iter().copied().chain(in_trio).collect()
}

/// Every round, as its meetings, of a relation on one side.
fn all_rounds(relation: &Relation, odd: Option<Odd>) -> Vec<Vec<Edge>> {
    let count = relation.vertex_count();
    let size = match odd.filter(|_| count % 2 == 1) {
        None => 0,
        Some(Odd::Bye) => 1,
        Some(_) => 3,
    };
    let mut rounds = Vec::new();
    for group in (0..count).combinations(size) {
        let inside =
            group.iter().array_combinations().map(|[&one, &other]| (one, other)).collect_vec();
        if inside.iter().all(|&(one, other)| relation.has_edge(one, other)) {
            let rest = (0..count).filter(|vertex| !group.contains(vertex)).collect_vec();
            let graph =
                plain::graph(rest.len(), |one, other| relation.has_edge(rest[one], rest[other]));
            for matching in plain::perfect_matchings(&graph) {
                rounds.push(
                    matching
                        .iter()
                        .map(|&(one, other)| (rest[one], rest[other]))
                        .chain(inside.clone())
                        .collect(),
                );
            }
        }
    }
    rounds
}

pub(crate) fn has_disjoint(rounds: &[Vec<Edge>], amount: usize) -> bool {
    amount == 0
        || (0..rounds.len()).any(|first| {
            let fits = |round: &&Vec<Edge>| round.iter().all(|edge| !rounds[first].contains(edge));
            has_disjoint(&rounds[first..].iter().filter(fits).cloned().collect_vec(), amount - 1)
        })
}

fn assert_valid(relation: &Relation, rounds: &[Round]) {
    for round in rounds {
        let everyone =
            round.edges.iter().flat_map(|&(one, other)| [one, other]).chain(round.odd.clone());
        assert!(everyone.sorted().eq(0..relation.vertex_count()), "{round:?}");
        let strangers = meetings(round)
            .into_iter()
            .filter(|&(one, other)| !relation.has_edge(one, other))
            .count();
        // On two sides, two of a trio are on the same one.
        assert_eq!(
            strangers,
            usize::from(relation.sides().is_some() && round.odd.len() == 3),
            "{round:?}"
        );
    }
    assert!(rounds.iter().flat_map(meetings).all_unique());
}

proptest! {
    #[test]
    fn the_heaviest_is_the_best_of_the_largest(seed: u64, vertices in 0..14usize, percent in 15..100usize, range in prop::sample::select(vec![2, 9, 1000])) {
        let mut random = Random::new(seed);
        let pairs = random_pairs(vertices, percent, &mut random);
        let edges = pairs.into_iter().map(|edge| (edge, random.below(range) as i128 - 3)).collect_vec();
        let weights: HashMap<_, _> = edges.iter().copied().collect();
        let found = heaviest(vertices, &edges, &Limits::default())?;
        prop_assert!(found.iter().flat_map(|&(one, other)| [one, other]).all_unique());
        let total = found.iter().map(|edge| weights[edge]).sum();
        prop_assert_eq!((found.len(), total), best((1 << vertices) - 1, &weights, &mut HashMap::new()));
    }

    #[test]
    fn rounds_are_found_just_when_they_exist(seed: u64, vertices in 2..8usize, form in 0..4usize, percent in 0..40usize, amount in 1..5usize, odd in 0..3usize) {
        let mut random = Random::new(seed);
        let relation = random_relation(vertices, form, percent, &mut random);
        let odd = [None, Some(Odd::Bye), Some(Odd::Trio)][odd];
        let found = relation.rounds(amount, odd, &[], &mut random, &Limits::default())?;
        if let Ok(rounds) = &found {
            prop_assert_eq!(rounds.len(), amount);
            assert_valid(&relation, rounds);
        }
        if form < 2 || odd != Some(Odd::Trio) {
            prop_assert_eq!(found.is_ok(), has_disjoint(&all_rounds(&relation, odd), amount));
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_count_by_the_missing_edges_agrees_with_a_plain_count() {
    let (limits, mut random) = (Limits::default(), Random::new(1));
    for (form, percent) in (0..3).zip([3, 8, 8]) {
        // From 26 vertices on, a graph may be counted by what it lacks.
        let relation = random_relation(26, form, percent, &mut random);
        let plainly = count_among((1 << 26) - 1, &relation, &mut HashMap::from([(0, 1)]));
        assert_eq!(relation.count_perfect(&limits), Ok(BigUint::from(plainly)));
    }
    // What this lacks is two cliques of 10 and two complete graphs of 10 by 10, which have formulas.
    let crowd = plain::graph(70, |one, other| (one * other + one + other) % 7 != 0);
    assert_eq!(
        matchings::count_perfect(&crowd, &limits).unwrap().to_string(),
        "357509939282760550500859003281647661082860000000"
    );
    // The derangements of 40 (OEIS A000166).
    let deranged = Relation::across(40, 40).unwrap().without((0..40).map(|own| (own, 40 + own)));
    assert_eq!(
        deranged.count_perfect(&limits).unwrap().to_string(),
        "300158458444475693321518926221316715906770469041"
    );
}

#[test]
fn rounds_with_an_odd_group_and_assignments_are_drawn_uniformly() {
    let (limits, mut random) = (Limits::default(), Random::new(2));
    let relation = Relation::complete(5).unwrap().without([(0, 1), (1, 2)]);
    let is_even =
        |times: &HashMap<_, usize>| times.values().all(|times| (240..360).contains(times));
    for odd in [Odd::Bye, Odd::Trio] {
        let kinds = all_rounds(&relation, Some(odd)).len();
        let mut drawn = Vec::new();
        let keep = |round| {
            drawn.push(meetings(&round));
            if drawn.len() < 300 * kinds {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        assert!(relation.sample_rounds(Some(odd), &mut random, &limits, keep).unwrap().is_break());
        let times = drawn.into_iter().counts();
        assert!(times.len() == kinds && is_even(&times), "{times:?}");
    }
    let four = Relation::complete(4).unwrap();
    let times = (0..2700)
        .map(|_| {
            four.assign(&mut random, &limits)
                .unwrap()
                .unwrap()
                .into_iter()
                .enumerate()
                .collect_vec()
        })
        .counts();
    assert!(times.len() == 9 && is_even(&times), "{times:?}");
}

#[test]
fn an_assignment_avoids_just_the_directions_that_are_ruled_out() {
    let (limits, mut random) = (Limits::default(), Random::new(4));
    for form in (0..4).cycle().take(24) {
        let relation = random_relation(4, form, 15, &mut random);
        let ruled_out = [0; 2].map(|_| (random.below(4), random.below(4)));
        let edges: Vec<Edge> = relation.edges().collect();
        let is_open = |(from, to): Edge| {
            edges.contains(&(from.min(to), from.max(to))) && !ruled_out.contains(&(from, to))
        };
        let all = (0..4).permutations(4).filter(|to| to.iter().copied().enumerate().all(is_open));
        let drawn = (0..150)
            .filter_map(|_| relation.gifts(&ruled_out, Loops::Any, &mut random, &limits).unwrap())
            .map(|gifts| gifts.receivers);
        assert_eq!(drawn.sorted().dedup().collect_vec(), all.collect_vec(), "{ruled_out:?}");
    }
}

#[test]
fn large_draws_come_by_luck_and_hopeless_ones_are_refused() {
    let (limits, mut random) = (Limits::default(), Random::new(3));
    let ring = |vertices: usize, far: usize| {
        (0..vertices)
            .cartesian_product(1..=far)
            .map(move |(one, step)| (one, (one + step) % vertices))
    };
    let across = plain::graph(200, |one, other| (one + other) % 2 == 1 && other != one + 1);
    for relation in [Relation::complete(5000).unwrap().without(ring(5000, 2)), across.into()] {
        let edges = relation
            .sample_perfect(&mut random, &limits, ControlFlow::Break)
            .unwrap()
            .break_value()
            .unwrap();
        assert_eq!(
            edges.iter().flat_map(|&(one, other)| [one, other]).unique().count(),
            relation.vertex_count()
        );
        assert!(edges.iter().all(|&(one, other)| relation.has_edge(one, other)));
    }
    let worn = Relation::complete(200).unwrap().without(ring(200, 25));
    assert!(worn.sample_perfect(&mut random, &limits, ControlFlow::Break).is_err());
    assert_valid(&worn, &worn.rounds(1, None, &[], &mut random, &limits).unwrap().unwrap());
}

#[test]
fn a_round_robin_can_be_finished_and_its_odd_groups_are_spread_evenly() {
    let (limits, mut random) = (Limits::default(), Random::new(4));
    for (vertices, odd, amounts) in [
        (20, Odd::Bye, [3, 16]),
        (11, Odd::Bye, [4, 7]),
        (9, Odd::Trio, [1, 2]),
        (15, Odd::Trio, [6, 2]),
        (9, Odd::Trio, [0, 6]),
    ] {
        let mut relation = Relation::complete(vertices).unwrap();
        let mut turns = vec![0; vertices];
        for amount in amounts {
            let rounds =
                relation.rounds(amount, Some(odd), &turns, &mut random, &limits).unwrap().unwrap();
            assert_valid(&relation, &rounds);
            rounds.iter().flat_map(|round| &round.odd).for_each(|&vertex| turns[vertex] += 1);
            relation = relation.without(rounds.iter().flat_map(meetings));
            assert!(
                turns.iter().max().unwrap() - turns.iter().min().unwrap() <= 1,
                "{vertices}: {turns:?}"
            );
        }
    }
}

/// The Petersen graph has three edges at each vertex, but no two perfect matchings that share none.
#[test]
fn only_the_complete_search_refutes_the_petersen_graph() {
    let edges =
        (0..5).flat_map(|one| [(one, (one + 1) % 5), (one, one + 5), (one + 5, (one + 2) % 5 + 5)]);
    let petersen = Relation::from(Graph::new(10, edges).unwrap());
    assert_eq!(
        petersen.rounds(2, None, &[], &mut Random::new(5), &Limits::default()),
        Ok(Err(NoRounds::Exhausted))
    );
}
