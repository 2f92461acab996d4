//! Gifts, and the counts and draws among teams, against trying everything.

use std::iter::successors;
use std::ops::ControlFlow;

use itertools::Itertools;
use matchings::{BigUint, Edge, Edges, Graph, Limits, Loops, Random, Relation};
use proptest::prelude::*;

use crate::relations::random_relation;

const KINDS: [Loops; 3] = [Loops::Any, Loops::NoSwaps, Loops::One];

fn is_right(relation: &Relation, ruled_out: &[Edge], loops: Loops, to: &[usize]) -> bool {
    let is_allowed = |(from, &to): (usize, &usize)| {
        relation.has_edge(from, to) && !ruled_out.contains(&(from, to))
    };
    let mut round_from_0 = successors(Some(0), |&from| Some(to[from])).take(to.len());
    to.iter().all_unique()
        && to.iter().enumerate().all(is_allowed)
        && (loops != Loops::NoSwaps || (0..to.len()).all(|from| to[to[from]] != from))
        && (loops != Loops::One || round_from_0.all_unique())
}

fn labels(sizes: &[usize]) -> Vec<usize> {
    sizes.iter().enumerate().flat_map(|(team, &size)| vec![team; size]).collect()
}

fn teams(sizes: &[usize]) -> Relation {
    let everyone = Relation::complete(sizes.iter().sum()).unwrap();
    everyone.apart(labels(sizes).into_iter().map(Some)).unwrap()
}

fn factorial(number: usize) -> BigUint {
    (1..=number).product()
}

proptest! {
    #[test]
    fn gifts_are_found_just_when_they_exist(seed: u64, vertices in 1..8usize, form in 0..4usize, percent in 0..60usize, kind in 0..3usize) {
        let mut random = Random::new(seed);
        let labels = (0..vertices).map(|_| Some(random.below(6)).filter(|&it| it < 2)).collect_vec();
        let relation = random_relation(vertices, form, percent, &mut random).apart(labels)?;
        let ruled_out = (0..random.below(5)).map(|_| (random.below(vertices), random.below(vertices))).collect_vec();
        let exists = (0..vertices).permutations(vertices).any(|to| is_right(&relation, &ruled_out, KINDS[kind], &to));
        let gifts = relation.gifts(&ruled_out, KINDS[kind], &mut random, &Limits::default())?;
        prop_assert_eq!(gifts.map(|it| is_right(&relation, &ruled_out, KINDS[kind], &it.receivers)), exists.then_some(true));
    }

    #[test]
    fn labels_rule_out_what_their_pairs_would(seed: u64, vertices in 1..12usize, form in 0..4usize) {
        let mut random = Random::new(seed);
        let whole = random_relation(vertices, form, 0, &mut random);
        let mut plain = whole.edges().collect_vec();
        let mut relation = whole;
        for _ in 0..2 {
            let labels = (0..vertices).map(|_| Some(random.below(6)).filter(|&it| it > 0)).collect_vec();
            plain.retain(|&(one, other)| labels[one].is_none() || labels[one] != labels[other]);
            relation = relation.apart(labels)?;
        }
        let (plain, limits) = (Graph::new(vertices, plain).unwrap(), Limits::default());
        prop_assert!(relation.edges().eq(plain.edges()));
        prop_assert!((0..vertices).all(|it| relation.degree(it) == plain.neighbours(it).len()));
        prop_assert_eq!(relation.count_perfect(&limits), matchings::count_perfect(&plain, &limits));
        prop_assert_eq!(matchings::largest(&relation, &limits)?.len(), matchings::largest(&plain, &limits)?.len());
    }
}

#[test]
fn every_kind_of_loops_is_drawn_uniformly() {
    let (relation, mut random) = (teams(&[2, 1, 1, 1]), Random::new(1));
    for loops in KINDS {
        let all = (0..5).permutations(5).filter(|to| is_right(&relation, &[], loops, to)).count();
        let draw =
            |_| relation.gifts(&[], loops, &mut random, &Limits::default()).unwrap().unwrap();
        let times = (0..60 * all).map(draw).counts_by(|gifts| gifts.receivers);
        assert!(times.len() == all && times.values().all(|it| (35..90).contains(it)), "{times:?}");
    }
}

/// Three teams a, b and c have x pairs between a and b, y between a and c, and z between b and c.
#[test]
fn three_teams_have_the_count_of_their_formula() {
    for [x, y, z] in [[10, 10, 10], [40, 30, 0], [7, 6, 1]] {
        let ways = [x + y, x + z, y + z].map(factorial).iter().product::<BigUint>()
            / [x, y, z].map(factorial).iter().product::<BigUint>();
        assert_eq!(teams(&[x + y, x + z, y + z]).count_perfect(&Limits::default()), Ok(ways));
    }
}

/// Among three teams of 5, the ways with k gifts from the first to the second are C(5, k)³ · 5!³.
#[test]
#[ignore = "slow"]
fn gifts_among_teams_have_the_chances_of_their_formula() {
    let (relation, mut random) = (teams(&[5, 5, 5]), Random::new(2));
    let draws = (0..22_520).map(|_| {
        relation.gifts(&[], Loops::Any, &mut random, &Limits::default()).unwrap().unwrap()
    });
    let draws = draws.map(|gifts| gifts.receivers).collect_vec();
    let times = draws.iter().counts_by(|to| to[..5].iter().filter(|&&it| it < 10).count());
    let is_near = |times: usize, due: f64| (times as f64 - due).abs() < 4.0 * due.sqrt();
    assert!(
        [1, 125, 1000, 1000, 125, 1]
            .iter()
            .zip(0..)
            .all(|(&ways, k)| is_near(times[&k], 10.0 * ways as f64)),
        "{times:?}"
    );
    let times = draws.iter().counts_by(|to| (to[0], to[14]));
    assert_eq!(times.len(), 95);
    assert!(draws.iter().counts_by(|to| to[7]).values().all(|&it| is_near(it, 2252.0)));
}

/// How often the two smallest teams do not meet, against counts that know nothing of teams.
#[test]
fn pairs_among_teams_have_the_chances_of_their_counts() {
    let (relation, limits) = (teams(&[12, 10, 4, 2]), Limits::default());
    let count = |relation: &Relation| {
        matchings::count_perfect(&Graph::new(28, relation.edges()).unwrap(), &limits).unwrap()
    };
    let apart = relation.clone().without((22..26).cartesian_product(26..28));
    let due = f64::from(u32::try_from(count(&apart) * 3000u32 / count(&relation)).unwrap());
    let mut drawn = Vec::new();
    let keep = |edges: Vec<Edge>| {
        assert!(edges.iter().all(|&(one, other)| relation.has_edge(one, other)));
        drawn.push(edges.iter().all(|&(one, other)| apart.has_edge(one, other)));
        if drawn.len() < 3000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert!(relation.sample_perfect(&mut Random::new(3), &limits, keep).unwrap().is_break());
    let times = drawn.iter().filter(|&&is_apart| is_apart).count() as f64;
    assert!((times - due).abs() < 60.0 && due < 2900.0, "{times} against {due}");
}

#[test]
fn teams_are_drawn_uniformly_and_worn_or_sparse_groups_are_still_drawn() {
    let ring = |vertices: usize, far: usize| {
        (0..vertices)
            .cartesian_product(1..=far)
            .map(move |(one, step)| (one, (one + step) % vertices))
    };
    let within =
        (0..60).array_combinations().map(Edge::from).filter(|(one, other)| one / 20 == other / 20);
    let chords = (0..120).map(|one| (one, (one * one + 7) % 120)).step_by(2);
    for (relation, is_uniform) in [
        (teams(&[20, 20, 20]), Some(true)),
        (teams(&[[30].as_slice(), &[1; 30]].concat()), Some(true)),
        (teams(&[3; 100]), Some(true)),
        (Relation::complete(60).unwrap().without(within), Some(true)),
        (Relation::across(20, 20).unwrap(), Some(true)),
        (Relation::across(20, 20).unwrap().apart((0..40).map(|it| Some(it % 10))).unwrap(), None),
        (Relation::complete(200).unwrap().without(ring(200, 40)), Some(false)),
        (Graph::new(120, ring(120, 1).chain(chords)).unwrap().into(), None),
    ] {
        for loops in KINDS {
            let last_year = [(0, 39), (39, 1)];
            let gifts = relation
                .gifts(&last_year, loops, &mut Random::new(4), &Limits::default())
                .unwrap()
                .unwrap();
            assert!(is_right(&relation, &last_year, loops, &gifts.receivers));
            assert!(is_uniform.is_none_or(|it| it == gifts.is_uniform), "{loops:?} {relation:?}");
        }
    }
}

/// The Petersen graph has no Hamiltonian cycle, but two loops of five.
#[test]
fn one_loop_is_refuted_where_there_is_none() {
    let petersen =
        (0..5).flat_map(|one| [(one, (one + 1) % 5), (one, one + 5), (one + 5, (one + 2) % 5 + 5)]);
    let cliques = |second: usize| {
        [0..12, second..24].into_iter().flat_map(|it| it.array_combinations().map(Edge::from))
    };
    for graph in
        [Graph::new(10, petersen), Graph::new(24, cliques(11)), Graph::new(24, cliques(12))]
    {
        let relation = Relation::from(graph.unwrap());
        let exists = |loops| {
            relation.gifts(&[], loops, &mut Random::new(5), &Limits::default()).unwrap().is_some()
        };
        assert_eq!(KINDS.map(exists), [true, true, false]);
    }
}
