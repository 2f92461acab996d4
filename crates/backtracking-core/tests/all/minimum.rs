//! Branch and bound.

use backtracking_core::*;
use proptest::prelude::*;

use crate::trees::trees;

proptest! {
    #[test]
    fn branch_and_bound_finds_the_first_cheapest(mut tree in trees(10)) {
        let cheapest = tree.expected().into_iter().min_by_key(|path| path.iter().sum::<u64>());
        prop_assert_eq!(&minimize(&mut tree, &Limits::default())?.map(|best| best.path), &cheapest);
        prop_assert_eq!(&minimize_keyed(&mut tree, &Limits::default())?.map(|best| best.path), &cheapest);
    }
}
