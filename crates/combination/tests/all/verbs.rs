//! Reading text, events as data, and the search for a sum on demand.

use std::ops::ControlFlow::Break;

use combination::*;
use itertools::Itertools;

#[test]
fn a_text_must_say_how_many_items_to_choose() {
    let list: Combinations<i64> = "2 of -1 5 7".parse().unwrap();
    assert_eq!(list.iter().collect_vec(), [[-1, 5], [-1, 7], [5, 7]]);
    for text in ["a b c", "2", ""] {
        let error = text.parse::<Combinations<char>>().unwrap_err();
        assert_eq!(error.kind(), &ErrorKind::MissingAmount);
    }
}

#[test]
fn a_program_can_match_on_events() {
    let trace = Combinations::example().with_sum(10).explain(3, &Limits::default()).unwrap();
    let events = trace.steps().iter().map(|step| step.event.get::<Event>().unwrap()).collect_vec();
    assert!(matches!(events[1], Event::Put { item, place: 2, .. } if item == "2"));
    assert!(
        matches!(events[2], Event::Refused { prefix, reason: Reason::CannotReachSum, .. } if prefix == "1 2")
    );
}

/// Multiples of 10 and then a 1, which hides their stride from the bounds.
fn tens_and_a_one(tens: i64, k: usize) -> Combinations<i64> {
    Combinations::new((1..=tens).map(|ten| 10 * ten).chain([1]), k).unwrap()
}

#[test]
#[ignore = "slow"]
fn the_iterator_does_not_repeat_dead_ends() {
    // There are about 10¹⁴ ways to choose, and no sum ends in 5.
    let limits = Limits::default();
    assert_eq!(tens_and_a_one(50, 25).with_sum(6005).iter(&limits).next(), None);
}

#[test]
fn the_iterator_loses_no_result_to_its_dead_ends() {
    let list = tens_and_a_one(22, 10);
    let limits = Limits::default();
    let expected = list.iter().filter(|result| result.iter().sum::<i64>() == 1001).collect_vec();
    let found: Vec<_> = list.with_sum(1001).iter(&limits).try_collect().unwrap();
    assert!(found.len() > 1000 && found == expected);
}

#[test]
fn a_limit_is_the_last_item() {
    let list = Combinations::new(1..=100, 50).unwrap();
    let (with_sum, limits) = (list.with_sum(2500), Limits::default());
    let first = with_sum.visit(Shard::WHOLE, &limits, |result| Break(result.to_vec())).unwrap();
    let mut results = with_sum.iter(&limits);
    assert_eq!(Break(results.next().unwrap().unwrap()), first);
    limits.cancel();
    assert_eq!(results.last(), Some(Err(LimitError::Cancelled)));
}
