//! Threads and shards keep the order.

use std::ops::ControlFlow::{Break, Continue};

use backtracking_core::*;
use proptest::prelude::*;

use crate::trees::{Full, keep_in, on_threads, trees};

proptest! {
    #[test]
    #[ignore = "slow"]
    fn threads_keep_the_order(tree in trees(15), threads in 1..5usize) {
        let (limits, expected) = (Limits::default(), tree.expected());
        let (mut plain, mut remembering) = (Vec::new(), Vec::new());
        let counted = on_threads(threads, || {
            let _ = par_visit(&tree, &limits, |_, path| path.to_vec(), keep_in(&mut plain))?;
            let _ = DeadEnds::new(&limits).par_visit(&tree, |_, path| path.to_vec(), keep_in(&mut remembering))?;
            par_count(&tree, &limits)
        })?;
        prop_assert_eq!(counted, expected.len().into());
        prop_assert!(plain == expected && remembering == expected);
    }

    #[test]
    fn shares_join_into_the_whole(tree in trees(10), total in 1..7u32) {
        let (limits, mut joined) = (Limits::default(), Vec::new());
        for number in 1..=total {
            let share = Share::new(tree.clone(), Shard::new(number, total).unwrap(), &limits)?;
            let part: Vec<_> = solutions(share.clone(), &limits).collect::<Result<_, _>>()?;
            prop_assert_eq!(count_by_level(&share, &limits)?, part.len().into());
            joined.extend(part);
        }
        prop_assert_eq!(joined, tree.expected());
    }
}

#[test]
fn threads_stream_an_endless_list_in_order() {
    let mut next = 0;
    let number =
        |_: &Full, path: &[u32]| path.iter().fold(0, |number, &bit| 2 * number + u64::from(bit));
    let flow = on_threads(3, || {
        par_visit(&Full { width: 2, height: 60, depth: 0 }, &Limits::default(), number, |found| {
            assert_eq!(found, next);
            next += 1;
            if next == 500_000 { Break(next) } else { Continue(()) }
        })
    });
    assert_eq!(flow, Ok(Break(500_000)));
}
