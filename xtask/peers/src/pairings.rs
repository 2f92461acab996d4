//! Pairings of dense graphs, against the hafnian.

use itertools::Itertools;
use picnic::{BigUint, Limits, Picnic, Random};

use crate::measure::{on_threads, print_ratio, python, timed, two_threads, with_memory};

pub fn half_dense(people: usize) -> Picnic {
    let mut random = Random::new(1);
    Picnic::new(
        0..people,
        (0..people).array_combinations().filter(|_| random.below(2) == 0).map(|[a, b]| (a, b)),
    )
    .unwrap()
}

pub fn count(friends: &Picnic) -> BigUint {
    friends.count(&Limits::default()).unwrap()
}

pub fn run(_: &crate::Options) {
    let (friends, work) = (half_dense(40), "count the pairings of 40 half-dense people");
    let links = friends.friendships().map(|(one, other)| format!("{one} {other}")).join("\n");
    if let Some((theirs, their_count)) = python("walrus.py", "thewalrus", &links) {
        let (ours, our_count) =
            (0..3).map(|_| timed(on_threads(1, || count(&friends)))).min().unwrap();
        assert_eq!(our_count.to_string(), their_count, "thewalrus disagrees");
        print_ratio(work, ours, "thewalrus, recursive, int64", theirs, 1.5);
    }
    two_threads(work, 1.6, || count(&friends));
    with_memory(work, &["pairings", "40"], 512.0);
    with_memory("count the pairings of 48 half-dense people", &["pairings", "48"], 1024.0);
}
