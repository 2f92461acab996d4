//! Listing, counting, ranking and sampling agree with each other, the textbook and itertools.

use std::ops::ControlFlow::{Break, Continue};

use itertools::{Itertools, repeat_n};
use permutation::*;
use proptest::prelude::*;
use rayon::prelude::*;

/// Some permutations, their items, and what the textbook or, with repetition, itertools lists.
fn cases() -> impl Strategy<Value = (Permutations<u8>, Vec<u8>, Vec<Vec<u8>>)> {
    let items = prop::collection::vec(0..5u8, 0..7);
    let more_sizes = prop::sample::select(vec![0, 0, 1, 2, 9]);
    (items, 0..8usize, more_sizes, any::<[bool; 2]>()).prop_map(
        |(items, k, more, [distinct, repeat])| {
            let sizes =
                if repeat { k % 5..=(k % 5 + more).min(4) } else { k.saturating_sub(more)..=k };
            let mut ours = Permutations::with_sizes(items.clone(), sizes.clone()).unwrap();
            let mut expected =
                sizes.clone().flat_map(|k| textbook::permutations(&items, k)).collect_vec();
            if repeat {
                ours = ours.with_repetition().unwrap();
                expected = sizes
                    .flat_map(|k| repeat_n(items.clone(), k).multi_cartesian_product())
                    .collect();
            }
            if distinct {
                ours = ours.distinct();
                let order = |result: &Vec<u8>| {
                    let positions = result.iter().map(|v| items.iter().position(|item| item == v));
                    (result.len(), positions.collect_vec())
                };
                expected = expected.into_iter().unique().sorted_by_key(order).collect();
            }
            (ours, items, expected)
        },
    )
}

fn keep_in(found: &mut Vec<Vec<u8>>) -> impl FnMut(&[u8]) -> std::ops::ControlFlow<()> {
    |result| {
        found.push(result.to_vec());
        Continue(())
    }
}

proptest! {
    #[test]
    fn every_way_to_list_agrees((ours, _, expected) in cases()) {
        let mut visited = Vec::new();
        let _ = ours.visit(keep_in(&mut visited));
        prop_assert_eq!(&visited, &expected);
        prop_assert_eq!(&ours.iter().collect_vec(), &expected);
        prop_assert_eq!(&ours.par_iter().collect::<Vec<_>>(), &expected);
        prop_assert_eq!(ours.solve(&Limits::default())?, expected.first().cloned());
        prop_assert_eq!(ours.count(&Limits::default())?, expected.len().into());
    }

    #[test]
    fn jumps_land_where_walking_does((ours, _, expected) in cases(), seed in any::<usize>()) {
        let (limits, rank) = (Limits::default(), seed % (expected.len() + 2));
        let mut rest: Vec<Vec<u8>> = Vec::new();
        let _ = ours.visit_from(&rank.into(), &limits, |result, unchanged| {
            assert_eq!(&result[..unchanged], rest.last().map_or(&[][..], |last| &last[..unchanged]));
            keep_in(&mut rest)(result)
        })?;
        prop_assert_eq!(&rest[..], &expected[rank.min(expected.len())..]);
        let mut iter = ours.iter();
        prop_assert_eq!(iter.nth(rank), expected.get(rank).cloned());
        let left = expected.len().saturating_sub(rank + 1);
        prop_assert_eq!(iter.size_hint(), (left, Some(left)));
        prop_assert_eq!(ours.unrank(&rank.into(), &limits)?, expected.get(rank).cloned());
        if let Some(result) = expected.get(rank) {
            let first = expected.iter().position(|other| other == result);
            prop_assert_eq!(ours.rank(result, &limits)?, first.map(BigUint::from));
        }
    }

    #[test]
    fn only_results_have_ranks((ours, _, expected) in cases(), guess in prop::collection::vec(0..5u8, 0..4)) {
        prop_assert_eq!(ours.rank(&guess, &Limits::default())?.is_some(), expected.contains(&guess));
    }

    #[test]
    fn both_ends_and_all_jumps_agree_with_a_vector(
        (ours, _, expected) in cases(),
        steps in prop::collection::vec((any::<bool>(), prop::sample::select(vec![0, 0, 1, 5, 70, 300])), 0..12),
    ) {
        prop_assert!(ours.iter().rev().eq(expected.iter().rev().cloned()));
        let (mut ours, mut expected) = (ours.into_iter(), expected.into_iter());
        for (from_back, skipped) in steps {
            if from_back {
                prop_assert_eq!(ours.nth_back(skipped), expected.nth_back(skipped));
            } else {
                prop_assert_eq!(ours.nth(skipped), expected.nth(skipped));
            }
            prop_assert_eq!(ours.clone().count(), expected.len());
            prop_assert_eq!(ours.clone().last(), expected.clone().next_back());
        }
        prop_assert!(ours.eq(expected));
    }

    #[test]
    fn pruning_is_filtering((ours, _, mut expected) in cases()) {
        let test = |prefix: &[u8]| prefix.iter().sum::<u8>() % 4 != 3;
        let mut pruned = Vec::new();
        let _ = ours.visit_pruned(test, &Limits::default(), keep_in(&mut pruned))?;
        expected.retain(|result| (1..=result.len()).all(|length| test(&result[..length])));
        prop_assert_eq!(pruned, expected);
    }

    #[test]
    fn derangements_are_a_filter_too((ours, items, mut expected) in cases(), shards in 1..4u32) {
        expected.retain(|result| result.iter().zip(&items).all(|(new, old)| new != old));
        let mut listed = Vec::new();
        for number in 1..=shards {
            let shard = Shard::new(number, shards).unwrap();
            let _ = ours.derangements().visit(shard, &Limits::default(), keep_in(&mut listed))?;
        }
        prop_assert_eq!(ours.derangements().count(&Limits::default())?, expected.len().into());
        let (derangements, limits) = (ours.derangements(), Limits::default());
        prop_assert_eq!(derangements.solve(&limits)?, expected.first().cloned());
        prop_assert_eq!(&derangements.iter(&limits).collect::<Result<Vec<_>, _>>()?, &expected);
        prop_assert_eq!(listed, expected);
    }

    #[test]
    fn samples_follow_the_list((ours, _, expected) in cases().prop_filter("short", |case| case.2.len() <= 20)) {
        let mut random = Random::new(7);
        let draws = (0..400 * expected.len().max(1)).map(|_| ours.sample(&mut random, &Limits::default()).unwrap());
        let drawn = draws.flatten().counts();
        prop_assert_eq!(drawn.len(), expected.iter().unique().count());
        for (result, times) in expected.iter().counts() {
            prop_assert!(drawn[result].abs_diff(400 * times) < 100 * times);
        }
    }

    #[test]
    fn samples_of_derangements_follow_their_list((ours, _, _) in cases()) {
        let (derangements, limits, mut random) = (ours.derangements(), Limits::default(), Random::new(7));
        let expected: Vec<_> = derangements.iter(&limits).take(13).try_collect()?;
        prop_assert_eq!(derangements.sample(&mut random, &limits)?.is_none(), expected.is_empty());
        if expected.len() <= 12 {
            let draws = (0..400 * expected.len()).map(|_| derangements.sample(&mut random, &limits).unwrap());
            let drawn = draws.flatten().counts();
            prop_assert_eq!(drawn.len(), expected.iter().unique().count());
            for (result, times) in expected.iter().counts() {
                prop_assert!(drawn[result].abs_diff(400 * times) < 100 * times);
            }
        }
    }

    #[test]
    fn steps_in_place_follow_the_sorted_list(items in prop::collection::vec(0..4u8, 0..6)) {
        let all = items.iter().copied().permutations(items.len()).sorted().dedup().collect_vec();
        let at = all.iter().position(|order| *order == items).unwrap();
        let (mut next, mut previous) = (items.clone(), items.clone());
        prop_assert_eq!(next_permutation(&mut next), at + 1 < all.len());
        prop_assert_eq!(previous_permutation(&mut previous), at > 0);
        prop_assert_eq!((&next, &previous), (all.get(at + 1).unwrap_or(&items), &all[at.saturating_sub(1)]));
    }
}

#[test]
fn three_nested_loops_agree_with_the_textbook_and_the_iterator() {
    let mut expected = Vec::new();
    for a in 1..=6 {
        for b in (1..=6).filter(|&b| b != a) {
            for c in (1..=6).filter(|&c| c != a && c != b) {
                expected.push(vec![a, b, c]);
            }
        }
    }
    assert_eq!(textbook::permutations(&[1, 2, 3, 4, 5, 6], 3), expected);
    assert_eq!(Permutations::new(1..=6, 3).unwrap().iter().collect_vec(), expected);
}

#[test]
fn sizes_far_past_a_word() {
    let limits = Limits::default();
    let many = Permutations::new(0..100_000, 100_000).unwrap();
    assert_eq!(many.iter().nth(1).unwrap()[99_998..], [99_999, 99_998]);
    let deranged =
        many.derangements().visit(Shard::WHOLE, &limits, |result| Break(result[..4].to_vec()));
    assert_eq!(deranged, Ok(Break(vec![1, 0, 3, 2])));
    for large in [
        Permutations::new(0..300, 250).unwrap(),
        Permutations::new((0..90).map(|item| item % 37), 70).unwrap().distinct(),
    ] {
        let rank = large.count(&limits).unwrap() * 5u32 / 7u32;
        let result = large.unrank(&rank, &limits).unwrap().unwrap();
        assert_eq!(large.rank(&result, &limits), Ok(Some(rank)));
        assert_eq!(large.iter().size_hint(), (usize::MAX, None));
    }
    let found =
        Permutations::new(0..25, 25).unwrap().par_iter().find_first(|result| result[20] == 21);
    assert_eq!(found.unwrap()[19..], [19, 21, 20, 22, 23, 24]);
}

#[test]
fn each_specialised_length_agrees_with_itertools() {
    for n in 9..=14 {
        let mut expected = (0..n).permutations(n).take(6000);
        let flow = Permutations::new(0..n, n).unwrap().visit(|result| match expected.next() {
            Some(next) if next == result => Continue(()),
            next => Break(next),
        });
        assert_eq!(flow, Break(None));
    }
}

#[test]
fn derangements_of_twenty() {
    // OEIS A000166
    let count = Permutations::new(0..20, 20).unwrap().derangements().count(&Limits::default());
    assert_eq!(count, Ok(895_014_631_192_902_121u64.into()));
}

#[test]
fn a_huge_k_is_no_result_or_a_limit() {
    let huge = Permutations::new(0..3, usize::MAX).unwrap();
    assert_eq!(huge.count(&Limits::default()), Ok(BigUint::ZERO));
    assert_eq!(huge.iter().next(), None);
    assert!(matches!(huge.with_repetition(), Err(LimitError::Size { .. })));
    assert!(matches!(Permutations::new(0.., 1), Err(LimitError::Size { .. })));
}

#[test]
fn a_derangement_is_drawn_where_blind_draws_are_hopeless() {
    let items = repeat_n('a', 30).chain(repeat_n('b', 29)).chain(['c']).collect_vec();
    let list = Permutations::new(items.clone(), 60).unwrap().distinct();
    let drawn =
        list.derangements().sample(&mut Random::new(1), &Limits::default()).unwrap().unwrap();
    assert!(drawn.iter().zip(&items).all(|(new, old)| new != old));
    assert_eq!(drawn.into_iter().sorted().collect_vec(), items);
}
