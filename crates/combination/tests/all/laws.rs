//! Listing, counting, ranking and sampling agree with each other, the textbook and itertools.

use std::ops::ControlFlow::{self, Continue};

use combination::*;
use itertools::Itertools;
use proptest::prelude::*;
use rayon::prelude::*;

/// Some combinations, and what the textbook or, with repetition, itertools lists.
pub(crate) fn cases_of(
    item: impl Strategy<Value = i64>,
) -> impl Strategy<Value = (Combinations<i64>, Vec<Vec<i64>>)> {
    let items = prop::collection::vec(item, 0..13);
    let more_sizes = prop::sample::select(vec![0, 0, 1, 3, 20]);
    (items, 0..13usize, more_sizes, any::<[bool; 2]>()).prop_map(
        |(mut items, k, more, [distinct, repeat])| {
            let k = if repeat { k % 5 } else { k };
            let sizes = k.saturating_sub(more)..=k;
            let mut ours = Combinations::with_sizes(items.clone(), sizes.clone()).unwrap();
            if distinct {
                ours = ours.distinct();
                let given = items.clone();
                items.sort_by_key(|item| given.iter().position(|first| first == item));
            }
            if repeat {
                ours = ours.with_repetition().unwrap();
                items.dedup_by(|a, b| distinct && a == b);
                let of_size = |k| items.iter().copied().combinations_with_replacement(k);
                return (ours, sizes.flat_map(of_size).collect());
            }
            let all = sizes.flat_map(|k| textbook::combinations(&items, k));
            (ours, if distinct { all.unique().collect() } else { all.collect() })
        },
    )
}

fn cases() -> impl Strategy<Value = (Combinations<i64>, Vec<Vec<i64>>)> {
    cases_of(-3..5i64)
}

pub(crate) fn keep_in(found: &mut Vec<Vec<i64>>) -> impl FnMut(&[i64]) -> ControlFlow<()> {
    |result| {
        found.push(result.to_vec());
        Continue(())
    }
}

proptest! {
    #[test]
    fn every_way_to_list_agrees((ours, expected) in cases()) {
        let mut visited = Vec::new();
        let _ = ours.visit(keep_in(&mut visited));
        let iterated = ours.iter().collect_vec();
        let in_parallel: Vec<_> = ours.par_iter().collect();
        prop_assert!(visited == expected && iterated == expected && in_parallel == expected);
        prop_assert_eq!(ours.solve(&Limits::default())?, expected.first().cloned());
        prop_assert_eq!(ours.count(&Limits::default())?, expected.len().into());
    }

    #[test]
    fn jumps_land_where_walking_does((ours, expected) in cases(), seed in any::<usize>()) {
        let (limits, rank) = (Limits::default(), seed % (expected.len() + 2));
        let mut tail = expected.iter().skip(rank);
        let mut previous: &[i64] = &[];
        let _ = ours.visit_from(&rank.into(), &limits, |result, unchanged| {
            assert_eq!(result[..unchanged], previous[..unchanged]);
            previous = tail.next().unwrap();
            assert_eq!(result, previous);
            ControlFlow::<()>::Continue(())
        })?;
        prop_assert_eq!(tail.next(), None);
        let found = ours.unrank(&rank.into(), &limits)?;
        prop_assert_eq!(found.as_ref(), expected.get(rank));
        prop_assert_eq!(&ours.iter().nth(rank), &found);
        let guess = found.unwrap_or_else(|| vec![1, 0, 1]);
        let first = expected.iter().position(|other| *other == guess);
        prop_assert_eq!(ours.rank(&guess, &limits)?, first.map(BigUint::from));
    }

    #[test]
    fn both_ends_and_all_jumps_agree_with_a_vector(
        (ours, expected) in cases(),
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
    fn pruning_is_filtering((ours, mut expected) in cases()) {
        let mut pruned = Vec::new();
        let _ = ours.visit_pruned(|prefix| !prefix.ends_with(&[2]), &Limits::default(), keep_in(&mut pruned))?;
        expected.retain(|result| !result.contains(&2));
        prop_assert_eq!(pruned, expected);
    }

    #[test]
    fn samples_follow_the_list((ours, expected) in cases().prop_filter("short", |case| case.1.len() <= 12)) {
        let (limits, mut random) = (Limits::default(), Random::new(7));
        let drawn = (0..400 * expected.len()).filter_map(|_| ours.sample(&mut random, &limits).unwrap()).counts();
        prop_assert_eq!(ours.sample(&mut random, &limits)?.is_none(), expected.is_empty());
        prop_assert!(expected.iter().counts().iter().all(|(result, times)| drawn[*result].abs_diff(400 * times) < 100 * times));
    }
}

#[test]
fn three_nested_loops_agree_with_the_textbook_and_the_iterator() {
    let mut expected = Vec::new();
    for a in 1..=6 {
        for b in a + 1..=6 {
            for c in b + 1..=6 {
                expected.push(vec![a, b, c]);
            }
        }
    }
    assert_eq!(textbook::combinations(&[1, 2, 3, 4, 5, 6], 3), expected);
    assert_eq!(Combinations::new(1..=6, 3).unwrap().iter().collect_vec(), expected);
}

#[test]
fn sizes_far_past_a_word() {
    let limits = Limits::default();
    let plain = Combinations::new(0..400, 150).unwrap();
    let multiset = Combinations::new((0..400).map(|item| item % 170), 150).unwrap().distinct();
    for large in [plain.clone().with_repetition().unwrap(), plain, multiset] {
        let rank = large.count(&limits).unwrap() * 5u32 / 7u32;
        assert_eq!(
            large.rank(&large.unrank(&rank, &limits).unwrap().unwrap(), &limits),
            Ok(Some(rank))
        );
    }
    let pairs = Combinations::new(1..=100_000, 2).unwrap();
    assert_eq!(pairs.with_sum(100_001).count(&limits), Ok(50_000u32.into()));
}

#[test]
fn a_huge_k_is_no_result_or_a_limit() {
    let huge = Combinations::new(0..3, usize::MAX).unwrap();
    assert_eq!(huge.iter().size_hint(), (0, Some(0)));
    assert_eq!(huge.with_sum(i128::MIN).count(&Limits::default()), Ok(BigUint::ZERO));
    assert!(matches!(huge.with_repetition(), Err(LimitError::Size { .. })));
}

#[test]
fn the_table_of_tails_agrees_with_the_iterator_from_any_start() {
    let list = Combinations::new(0..16, 6).unwrap();
    let expected = list.iter().collect_vec();
    for rank in [0, 11, 4000, 7990, 8007] {
        let mut visited = Vec::new();
        let _ = list.visit_from(&BigUint::from(rank), &Limits::default(), |it, _| {
            keep_in(&mut visited)(it)
        });
        assert!(visited == expected[rank..]);
    }
}

#[test]
fn a_small_rank_in_a_huge_list_needs_no_count() {
    let limits = Limits::default().with_memory(1 << 20);
    let plain = Combinations::new(0..100_000, 50_000).unwrap();
    let multiset = Combinations::new((0..100_000).map(|item| item / 2), 50_000).unwrap().distinct();
    for list in [&plain, &multiset] {
        assert_eq!(list.unrank(&5u32.into(), &limits).unwrap(), list.iter().nth(5));
    }
    assert_eq!(plain.rank(&plain.iter().nth(5).unwrap(), &limits), Ok(Some(5u32.into())));
}
