//! A sum is a filter, whichever method finds its results.

use std::ops::ControlFlow::{Break, Continue};

use combination::*;
use itertools::Itertools;
use proptest::prelude::*;

use crate::laws::{cases_of, keep_in};

/// Small amounts are searched and merged, and large ones meet in the middle.
fn amounts() -> impl Strategy<Value = i64> {
    prop_oneof![8 => -3..5i64, 2 => (0..3i64).prop_map(|half| 2 * half), 1 => Just(1_000_003)]
}

proptest! {
    #[test]
    fn every_verb_agrees_with_a_filter(
        (ours, mut expected) in cases_of(amounts()),
        least in -3..9i64,
        slack in prop::sample::select(vec![0, 0, 1, 3, -1, 2_000_000]),
        shards in 1..4u32,
    ) {
        let limits = Limits::default();
        expected.retain(|result| (least..=least + slack).contains(&result.iter().sum()));
        let list = ours.with_sum_in(least.into()..=(least + slack).into(), |&item| item);
        let mut listed = Vec::new();
        for shard in (1..=shards).filter_map(|number| Shard::new(number, shards)) {
            let _ = list.visit(shard, &limits, keep_in(&mut listed))?;
        }
        prop_assert_eq!(&listed, &expected);
        prop_assert_eq!(list.count(&limits)?, expected.len().into());
        prop_assert_eq!(list.solve(&limits)?, expected.first().cloned());
        prop_assert_eq!(&list.iter(&limits).collect::<Result<Vec<_>, _>>()?, &expected);
        let trace = list.explain(2000, &limits)?;
        prop_assert!(trace.is_cut() || trace.count(StepKind::Solution) == expected.len());

        let mut drawn = Vec::new();
        let draws = if expected.len() <= 8 { 400 * expected.len() } else { 20 };
        let _ = list.samples(&mut Random::new(7), &limits, |result| {
            drawn.push(result);
            if drawn.len() >= draws { Break(()) } else { Continue(()) }
        })?;
        prop_assert_eq!(drawn.len(), draws);
        let (drawn, times) = (drawn.iter().counts(), expected.iter().counts());
        prop_assert!(drawn.keys().all(|result| times.contains_key(result)));
        let is_fair = |(result, times): (_, &usize)| drawn[result].abs_diff(400 * times) < 100 * times;
        prop_assert!(expected.len() > 8 || times.iter().all(is_fair));
    }
}

#[test]
fn a_rare_total_of_many_large_amounts_is_found() {
    let mut random = Random::new(1);
    let amounts = (0..32).map(|_| random.below(1 << 40) as i64).collect_vec();
    let paid = amounts.iter().copied().step_by(3).collect_vec();
    let all = Combinations::with_sizes(amounts, ..).unwrap();
    let limits = Limits::default();
    let found: Result<Vec<_>, _> =
        all.with_sum(paid.iter().sum::<i64>().into()).iter(&limits).collect();
    assert_eq!(found, Ok(vec![paid]));
}

#[test]
fn partitions_match_the_oeis() {
    let limits = Limits::default();
    // A000041, and A000009 for parts that differ.
    let any = Combinations::with_sizes(1..=100, 1..=100).unwrap().with_repetition().unwrap();
    assert_eq!(any.with_sum(100).count(&limits), Ok(190_569_292u32.into()));
    let different = Combinations::with_sizes(1..=100, ..).unwrap();
    assert_eq!(different.with_sum(100).count(&limits), Ok(444_793u32.into()));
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
fn a_wide_range_of_sums_is_counted() {
    let limits = Limits::default();
    // The sums of 6 of 1..=100 lie evenly around 303.
    let six = Combinations::new(1..=100, 6).unwrap();
    let count = |sums| six.with_sum_in(sums, |&item| item).count(&limits).unwrap();
    assert_eq!(count(0..=302) + count(303..=1000), 1_192_052_400u32.into());
    assert_eq!(count(200..=302), count(304..=406));
    let mut random = Random::new(1);
    let prices =
        Combinations::with_sizes((0..90).map(|_| random.below(1 << 40) as i64), ..).unwrap();
    assert_eq!(
        prices.with_sum_in(0..=i128::MAX, |&item| item).count(&limits),
        Ok(BigUint::ONE << 90)
    );
}
