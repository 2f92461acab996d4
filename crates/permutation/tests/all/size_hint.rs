//! The iterator's hint is exact whenever it can be, also where a full count would take long.

use std::iter::repeat_n;

use permutation::{BigUint, Limits, Permutations};
use proptest::prelude::*;

const TOO_MANY: (usize, Option<usize>) = (usize::MAX, None);

proptest! {
    #[test]
    fn the_hint_is_the_count(
        items in prop::collection::vec(0..12u8, 0..60),
        k in 0..62usize,
        [distinct, repeat] in any::<[bool; 2]>(),
    ) {
        let mut list = Permutations::new(items, k)?;
        if distinct {
            list = list.distinct();
        }
        if repeat {
            list = list.with_repetition()?;
        }
        let count = usize::try_from(list.count(&Limits::default())?).ok();
        prop_assert_eq!(list.iter().size_hint(), (count.unwrap_or(usize::MAX), count));
    }
}

#[test]
fn a_short_list_of_many_items_has_an_exact_hint() {
    let one_odd = || repeat_n('a', 999_999).chain(['b']);
    let hint = |k| Permutations::new(one_odd(), k).unwrap().distinct().iter().size_hint();
    assert_eq!(hint(1_000_000), (1_000_000, Some(1_000_000)));
    assert_eq!(hint(500_000), (500_001, Some(500_001)));
}

#[test]
#[ignore = "slow"]
fn a_huge_list_is_not_counted() {
    for values in [2, 1000, 500_000, 1_000_000] {
        let list = Permutations::new((0..1_000_000).map(|item| item % values), 600_000).unwrap();
        assert_eq!(list.distinct().iter().size_hint(), TOO_MANY);
    }
}

#[test]
fn the_hint_becomes_exact_after_a_long_jump() {
    let list = Permutations::new(0..21, 21).unwrap();
    let mut results = list.iter();
    results.nth(usize::MAX);
    assert_eq!(results.size_hint(), TOO_MANY);
    results.nth(usize::MAX);
    let passed = (BigUint::from(usize::MAX) + 1u32) * 2u32;
    let left = usize::try_from(list.count(&Limits::default()).unwrap() - passed).ok();
    assert_eq!(results.size_hint(), (left.unwrap_or(usize::MAX), left));
}
