//! Pairings of dense graphs, against the hafnian.

use itertools::Itertools;
use picnic::{BigUint, Limits, Picnic, Random};

use crate::measure::{Job, on_threads, print_ratio, python, timed, two_threads, with_memory};

pub const JOBS: [Job; 2] = [
    ("count the pairings of 40 half-dense people", || _ = count(&half_dense(40))),
    ("count the pairings of 48 half-dense people", || _ = count(&half_dense(48))),
];

fn half_dense(people: usize) -> Picnic {
    let mut random = Random::new(1);
    let pairs = (0..people).array_combinations().filter(|_| random.below(2) == 0);
    Picnic::new(0..people, pairs.map(|[a, b]| (a, b))).unwrap()
}

fn count(friends: &Picnic) -> BigUint {
    friends.count(&Limits::default()).unwrap()
}

pub fn run() {
    let (friends, work) = (half_dense(40), JOBS[0].0);
    let links = friends.friendships().map(|(one, other)| format!("{one} {other}")).join("\n");
    if let Some((theirs, their_count)) = python("walrus.py", "thewalrus", &links) {
        let (ours, our_count) =
            (0..3).map(|_| timed(on_threads(1, || count(&friends)))).min().unwrap();
        assert_eq!(our_count.to_string(), their_count, "thewalrus disagrees");
        print_ratio(work, ours, "thewalrus, recursive, int64", theirs);
    }
    two_threads(work, || count(&friends));
    with_memory(&JOBS);
}
