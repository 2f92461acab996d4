//! All the solutions, against the plain search.

use std::ops::ControlFlow;

use clock_sync::{
    ClockSync, Dial, Event, LimitError, Limits, Outcome, Presses, Random, Shard, Wiring,
};
use itertools::Itertools;
use proptest::prelude::*;

/// The solutions that the plain search meets, in its order.
fn plainly(clocks: &ClockSync) -> Vec<Presses> {
    let trace = clocks.explain(usize::MAX, &Limits::default()).unwrap();
    let solutions = trace.steps().iter().filter_map(|step| match step.event.get() {
        Some(Event::Solved { presses, .. }) => Some(presses.clone()),
        _ => None,
    });
    solutions.collect()
}

/// So few clocks make dependent, repeated and empty switches common.
fn states() -> impl Strategy<Value = ClockSync> {
    let masks = prop::collection::vec(0..8usize, 0..6);
    (2..=9u32, 1..=3usize, masks, any::<[u32; 3]>()).prop_map(|(modulus, clocks, masks, shown)| {
        let wired = |mask: &usize| (0..clocks).filter(|clock| mask >> clock & 1 == 1).collect();
        let switches = masks.iter().take(1300u32.ilog(modulus) as usize).map(wired).collect();
        let wiring = Wiring::new(Dial::new(modulus as usize).unwrap(), clocks, switches).unwrap();
        ClockSync::new(wiring, shown[..clocks].iter().map(|at| at % modulus).collect()).unwrap()
    })
}

proptest! {
    #[test]
    fn the_verbs_agree_with_the_plain_search(clocks in states(), shards in 1..6u32) {
        let (all, limits) = (plainly(&clocks), Limits::default());
        prop_assert_eq!(clocks.count(&limits)?, all.len().into());
        prop_assert_eq!(&clocks.iter(&limits).collect::<Result<Vec<_>, _>>()?, &all);
        let mut visited = Vec::new();
        for number in 1..=shards {
            let flow = clocks.visit(Shard::new(number, shards).unwrap(), &limits, |presses| {
                visited.push(presses);
                ControlFlow::<()>::Continue(())
            })?;
            prop_assert!(flow.is_continue());
        }
        prop_assert_eq!(&visited, &all);
        match clocks.sample(&mut Random::new(1), &limits)? {
            Some(presses) => prop_assert!(all.contains(&presses)),
            None => prop_assert!(all.is_empty()),
        }
        match all.into_iter().min_by_key(Presses::total) {
            Some(best) => prop_assert_eq!(clocks.solve(&limits)?, Outcome::Solved(best)),
            None => prop_assert_eq!(clocks.solve(&limits)?.total(), None),
        }
    }
}

#[test]
fn a_generator_may_come_full_circle_early() {
    let clocks = ClockSync::new("0 1 | 1 2 | 0 2 | 0 1".parse().unwrap(), vec![3, 1, 2]).unwrap();
    let all = clocks.iter(&Limits::default()).flatten().collect_vec();
    assert_eq!(all.len(), 4 * 2);
    assert_eq!(all, plainly(&clocks));
}

#[test]
fn samples_are_uniform() {
    let clocks = ClockSync::new("0 | 0 | 0".parse().unwrap(), vec![3]).unwrap();
    let (mut random, limits) = (Random::new(7), Limits::default());
    let draw = |_| clocks.sample(&mut random, &limits).unwrap().unwrap().per_switch().to_vec();
    let times = (0..16_000).map(draw).counts();
    assert_eq!(times.len(), 16);
    // The standard deviation is about 31.
    assert!(times.values().all(|times| (850..1150).contains(times)), "{times:?}");
}

#[test]
fn a_huge_list_is_counted_entered_anywhere_and_cancelled() {
    let clocks = ClockSync::new("0|".repeat(101).parse().unwrap(), vec![0]).unwrap();
    let limits = Limits::default();
    assert_eq!(clocks.count(&limits), Ok(clock_sync::BigUint::from(4u32).pow(100)));
    let middle = clocks.visit(Shard::new(2, 2).unwrap(), &limits, ControlFlow::Break).unwrap();
    assert_eq!(middle.break_value().unwrap().per_switch(), [&[2][..], &[0; 99], &[2]].concat());
    let last = clocks.iter(&limits).inspect(|_| limits.cancel()).last();
    assert_eq!(last, Some(Err(LimitError::Cancelled)));
}

#[test]
fn clones_of_a_wiring_share_one_elimination() {
    let wiring = Wiring::standard(Dial::HOURS);
    let state = || ClockSync::new(wiring.clone(), vec![0; 16]).unwrap();
    let (first, second) = (state(), state());
    let no_memory = Limits::default().with_memory(0);
    assert_eq!(second.count(&no_memory), Err(LimitError::Memory));
    first.solve(&Limits::default()).unwrap();
    assert_eq!(second.count(&no_memory), Ok(1u32.into()));
}
