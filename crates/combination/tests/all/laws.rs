//! Listing, counting, ranking and sampling agree with each other, the textbook and itertools.

use std::ops::ControlFlow::{self, Continue};

use combination::*;
use itertools::Itertools;
use proptest::prelude::*;
use rayon::prelude::*;

/// Some combinations, and what the textbook or, with repetition, itertools lists.
fn cases() -> impl Strategy<Value = (Combinations<i64>, Vec<Vec<i64>>)> {
    let items = prop::collection::vec(-3..5i64, 0..14);
    (items, 0..12usize, any::<[bool; 2]>()).prop_map(|(mut items, k, [distinct, repeat])| {
        let k = if repeat { k % 4 } else { k };
        let mut ours = Combinations::new(items.clone(), k).unwrap();
        if distinct {
            ours = ours.distinct();
            let given = items.clone();
            items.sort_by_key(|item| given.iter().position(|first| first == item));
        }
        if repeat {
            ours = ours.with_repetition().unwrap();
            items.dedup_by(|a, b| distinct && a == b);
            return (ours, items.into_iter().combinations_with_replacement(k).collect());
        }
        let all = textbook::combinations(&items, k).into_iter();
        (ours, if distinct { all.unique().collect() } else { all.collect() })
    })
}

fn keep_in(found: &mut Vec<Vec<i64>>) -> impl FnMut(&[i64]) -> ControlFlow<()> {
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
    fn pruning_is_filtering((ours, mut expected) in cases()) {
        let mut pruned = Vec::new();
        let _ = ours.visit_pruned(|prefix| !prefix.ends_with(&[2]), &Limits::default(), keep_in(&mut pruned))?;
        expected.retain(|result| !result.contains(&2));
        prop_assert_eq!(pruned, expected);
    }

    #[test]
    fn a_sum_is_a_filter_too((ours, mut expected) in cases(), sum in -3..7i64, shards in 1..4u32) {
        expected.retain(|result| result.iter().sum::<i64>() == sum);
        let (with_sum, mut listed) = (ours.with_sum(sum.into()), Vec::new());
        for shard in (1..=shards).filter_map(|number| Shard::new(number, shards)) {
            let _ = with_sum.visit(shard, &Limits::default(), keep_in(&mut listed))?;
        }
        prop_assert_eq!(with_sum.count(&Limits::default())?, expected.len().into());
        let limits = Limits::default();
        prop_assert_eq!(with_sum.solve(&limits)?, expected.first().cloned());
        prop_assert_eq!(&with_sum.iter(&limits).collect::<Result<Vec<_>, _>>()?, &expected);
        prop_assert_eq!(listed, expected);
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
fn a_sum_of_the_wrong_parity_ends() {
    let evens = Combinations::new((1..=300).map(|half| 2 * half), 30).unwrap();
    let mut listed = Vec::new();
    let _ =
        evens.with_sum(9001).visit(Shard::WHOLE, &Limits::default(), keep_in(&mut listed)).unwrap();
    assert!(listed.is_empty());
}

#[test]
fn a_huge_k_is_no_result_or_a_limit() {
    let huge = Combinations::new(0..3, usize::MAX).unwrap();
    assert_eq!(huge.iter().size_hint(), (0, Some(0)));
    assert_eq!(huge.with_sum(i128::MIN).count(&Limits::default()), Ok(BigUint::ZERO));
    assert!(matches!(huge.with_repetition(), Err(LimitError::Size { .. })));
}
