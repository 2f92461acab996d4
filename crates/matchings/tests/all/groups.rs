//! Rounds of groups, with and without repeats, against trying everything.

use std::collections::HashSet;

use itertools::Itertools;
use matchings::{Edge, Edges, Groups, Limits, NoRounds, Odd, Random, Relation, Wish};
use proptest::prelude::*;

use crate::relations::{has_disjoint, random_relation};

fn meetings(groups: &Groups) -> Vec<Edge> {
    groups
        .iter()
        .flat_map(|group| group.iter().copied().array_combinations().map(Edge::from))
        .collect()
}

fn sizes(groups: &Groups) -> Vec<usize> {
    groups.iter().map(Vec::len).sorted().collect()
}

/// The sizes of as many groups of `size` as there can be, with the others spread over them.
fn spread(vertices: usize, size: usize) -> Vec<usize> {
    let groups = vertices / size;
    (0..vertices)
        .filter(|_| groups > 0)
        .counts_by(|it| it % groups)
        .into_values()
        .sorted()
        .collect()
}

/// Every round of the vertices from `line` with groups of these sizes.
fn all_rounds(relation: &Relation, line: &[usize], wanted: &[usize]) -> Vec<Groups> {
    let Some((&first, later)) = line.split_first() else { return vec![Vec::new()] };
    let mut rounds = Vec::new();
    for (place, &size) in wanted.iter().enumerate().unique_by(|it| it.1) {
        for others in later.iter().copied().combinations(size - 1) {
            let group = vec![[vec![first], others].concat()];
            if meetings(&group).iter().all(|&(one, other)| relation.has_edge(one, other)) {
                let rest = later.iter().copied().filter(|it| !group[0].contains(it)).collect_vec();
                let wanted = [&wanted[..place], &wanted[place + 1..]].concat();
                let tails = all_rounds(relation, &rest, &wanted).into_iter();
                rounds.extend(tails.map(|tail| [group.clone(), tail].concat()));
            }
        }
    }
    rounds
}

fn assert_valid(relation: &Relation, rounds: &[Groups], wanted: &[usize]) {
    for groups in rounds {
        assert!(groups.concat().into_iter().sorted().eq(0..relation.vertex_count()), "{groups:?}");
        assert_eq!(sizes(groups), wanted);
        assert!(meetings(groups).iter().all(|&(one, other)| relation.has_edge(one, other)));
    }
}

fn wish(amount: usize, size: usize) -> Wish {
    let mut wish = Wish::new(amount, size);
    wish.odd = Some(Odd::Trio);
    wish
}

fn teams(sizes: &[usize]) -> Relation {
    let labels = sizes.iter().enumerate().flat_map(|(team, &size)| vec![Some(team); size]);
    Relation::complete(sizes.iter().sum()).unwrap().apart(labels).unwrap()
}

proptest! {
    #[test]
    fn groups_are_found_just_when_they_exist(seed: u64, vertices in 2..11usize, size in 3..5usize, form in 0..2usize, percent in 0..25usize, amount in 1..3usize) {
        let mut random = Random::new(seed);
        let relation = random_relation(vertices, form, percent, &mut random);
        let wanted = spread(vertices, size);
        let all = all_rounds(&relation, &(0..vertices).collect_vec(), &wanted);
        let found = relation.groups(&wish(amount, size), &mut random, &Limits::default())?;
        prop_assert_eq!(found.is_ok(), has_disjoint(&all.iter().map(meetings).collect_vec(), amount));
        if let Ok(rounds) = found {
            assert_valid(&relation, &rounds, &wanted);
            prop_assert!(rounds.len() == amount && rounds.iter().flat_map(meetings).all_unique());
        }
    }

    #[test]
    #[ignore = "slow"]
    fn a_round_has_the_fewest_repeats_that_any_has(seed: u64, vertices in 2..10usize, size in 2..4usize, form in 0..2usize, percent in 0..25usize) {
        let mut random = Random::new(seed);
        let relation = random_relation(vertices, form, percent, &mut random);
        let met = relation.edges().filter(|_| random.below(3) > 0).zip(0..).collect_vec();
        let repeats = |groups: &Groups| meetings(groups).into_iter().filter(|pair| met.iter().any(|it| it.0 == *pair)).collect_vec();
        let wanted = spread(vertices, size);
        let fewest = all_rounds(&relation, &(0..vertices).collect_vec(), &wanted).iter().map(|it| repeats(it).len()).min();
        let found = relation.fewest_repeats(&wish(1, size), &met, &mut random, &Limits::default())?.ok();
        prop_assert_eq!(found.as_ref().map(|rounds| rounds[0].repeats.len()), fewest);
        for round in found.into_iter().flatten() {
            prop_assert_eq!(&round.repeats, &repeats(&round.groups));
            assert_valid(&relation, &[round.groups], &wanted);
        }
    }
}

/// Kirkman's schoolgirls, and the affine plane of order 4, use up every pair.
#[test]
fn the_classic_schedules_are_found() {
    for (vertices, size, amount) in [(15, 3, 7), (16, 4, 5), (28, 4, 6)] {
        let everyone = Relation::complete(vertices).unwrap();
        let rounds = everyone.groups(&wish(amount, size), &mut Random::new(1), &Limits::default());
        let rounds = rounds.unwrap().unwrap();
        assert_valid(&everyone, &rounds, &spread(vertices, size));
        assert!(rounds.len() == amount && rounds.iter().flat_map(meetings).all_unique());
    }
}

#[test]
fn counting_proves_that_there_are_too_few_groups() {
    let few_groups = |relation: Relation, wish: Wish| match relation
        .groups(&wish, &mut Random::new(1), &Limits::default())
        .unwrap()
    {
        Err(NoRounds::FewGroups { groups, apart, .. }) => (groups, apart.len()),
        other => panic!("{other:?}"),
    };
    assert_eq!(few_groups(teams(&[1; 90]), wish(2, 10)), (9, 0));
    assert_eq!(few_groups(teams(&[26, 25, 25, 24]), wish(1, 4)), (25, 26));
    // The same without labels, as after a week in tens, and with two sides that need a trio.
    let listed = |sizes| {
        Relation::from(
            matchings::Graph::new(teams(sizes).vertex_count(), teams(sizes).edges()).unwrap(),
        )
    };
    assert_eq!(few_groups(listed(&[10; 9]), wish(1, 10)), (9, 10));
    assert_eq!(few_groups(listed(&[10, 11]), wish(2, 2)), (10, 11));
}

#[test]
fn teams_that_only_just_fit_are_kept_apart() {
    for (sizes, size) in [(&[130; 4][..], 4), (&[300, 270, 30], 2), (&[300, 300, 1], 2)] {
        let relation = teams(sizes);
        let amount = if sizes.contains(&1) { 1 } else { 3 };
        let rounds = relation.groups(&wish(amount, size), &mut Random::new(1), &Limits::default());
        let rounds = rounds.unwrap().unwrap();
        assert_valid(&relation, &rounds, &spread(relation.vertex_count(), size));
        assert!(rounds.iter().flat_map(meetings).all_unique());
    }
}

#[test]
fn repeats_come_last_spread_evenly_and_the_oldest_first() {
    for (vertices, size, new) in [(6, 2, 5), (9, 3, 4)] {
        let everyone = Relation::complete(vertices).unwrap();
        let repeating = |amount, met: &[(Edge, usize)]| {
            let wish = wish(amount, size);
            everyone
                .fewest_repeats(&wish, met, &mut Random::new(2), &Limits::default())
                .unwrap()
                .unwrap()
        };
        let rounds = repeating(new + 2, &[]);
        assert!(rounds[..new].iter().all(|round| round.repeats.is_empty()));
        assert_eq!(
            [&rounds[new].groups, &rounds[new + 1].groups],
            [&rounds[0].groups, &rounds[1].groups]
        );

        let dated = |(time, round): (usize, &matchings::Repeating)| {
            meetings(&round.groups).into_iter().map(move |pair| (pair, time))
        };
        let met = rounds.iter().enumerate().flat_map(dated).collect_vec();
        assert_eq!(repeating(1, &met)[0].groups, rounds[2].groups);
    }
}

#[test]
fn byes_go_round_and_two_sides_stay_across_when_meetings_repeat() {
    let mut wish = Wish::new(8, 2);
    wish.odd = Some(Odd::Bye);
    let sides = Relation::across(4, 3).unwrap();
    let rounds =
        sides.fewest_repeats(&wish, &[], &mut Random::new(3), &Limits::default()).unwrap().unwrap();
    let rounds = rounds.into_iter().map(|round| round.groups).collect_vec();
    assert_valid(&sides, &rounds, &[1, 2, 2, 2]);
    assert_eq!(rounds.iter().counts_by(|groups| groups[3][0]), (0..4).map(|it| (it, 2)).collect());
    assert_eq!(
        rounds.iter().flat_map(meetings).counts().into_values().collect::<HashSet<_>>(),
        [2].into()
    );
}
