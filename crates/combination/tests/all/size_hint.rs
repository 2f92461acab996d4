//! The iterator's hint is exact whenever it can be, also where a full count would take long.

use combination::{Combinations, Limits};
use proptest::prelude::*;

proptest! {
    #[test]
    fn the_hint_is_the_count(
        items in prop::collection::vec(0..90u8, 0..200),
        k in 0..150usize,
        [distinct, repeat] in any::<[bool; 2]>(),
    ) {
        let mut list = Combinations::new(items, k)?;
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

/// K of a million items, which take turns among some number of values.
fn hint(k: usize, values: u32) -> (usize, Option<usize>) {
    let items = (0..1_000_000).map(|item| item % values);
    Combinations::new(items, k).unwrap().distinct().iter().size_hint()
}

#[test]
fn a_short_list_of_many_items_has_an_exact_hint() {
    assert_eq!(hint(500_000, 2), (500_001, Some(500_001)));
    assert_eq!(hint(999_999, 1000), (1000, Some(1000)));
    assert_eq!(hint(999_999, 1_000_000), (1_000_000, Some(1_000_000)));
}

#[test]
#[ignore = "slow"]
fn a_huge_list_is_not_counted() {
    for values in [10, 1000, 500_000, 1_000_000] {
        assert_eq!(hint(400_000, values), (usize::MAX, None));
    }
}
