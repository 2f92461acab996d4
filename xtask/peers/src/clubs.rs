//! An organiser's jobs at the size of a large firm, and weighted pairs against two graph libraries.

use std::hint::black_box;

use itertools::Itertools;
use picnic::{History, Limits, Picnic, Random, Weight, Weighted};

use crate::measure::{Job, print_ratio, python, timed, with_memory};

const PEOPLE: usize = 1000;

pub const JOBS: [Job; 6] = [
    ("sample a pairing of a roster of 10,000", || sample(after_weeks(10_000, 0))),
    ("draw the gifts of a roster of 10,000", || {
        after_weeks(10_000, 0).gifts(&mut Random::new(1), &Limits::default()).unwrap().unwrap();
    }),
    ("12 rounds for a roster of 10,000, after two weeks", || rounds(after_weeks(10_000, 2), 12)),
    ("50 rounds for a roster of 200, and then one more", || rounds(after_weeks(200, 50), 1)),
    ("count the pairings of a roster of 200, after two weeks", || {
        black_box(after_weeks(200, 2).count(&Limits::default()).unwrap().to_string());
    }),
    ("sample a pairing of a ladder of 200,000 people", || sample(ladder(200_000))),
];

fn after_weeks(people: usize, weeks: usize) -> Picnic {
    let club = Picnic::everyone(0..people).unwrap();
    let rounds = club.rounds(weeks, &mut Random::new(2), &Limits::default()).unwrap().unwrap();
    let history = History::read(&rounds.iter().join("\n"), &club).unwrap();
    club.except(&history)
}

fn ladder(people: usize) -> Picnic {
    let rungs = (0..people).step_by(2).map(|one| (one, one + 1));
    let rails = (2..people).map(|one| (one - 2, one));
    Picnic::new(0..people, rungs.chain(rails)).unwrap()
}

fn sample(club: Picnic) {
    black_box(club.sample(&mut Random::new(1), &Limits::default()).unwrap().unwrap().to_string());
}

fn rounds(club: Picnic, amount: usize) {
    let rounds = club.rounds(amount, &mut Random::new(1), &Limits::default());
    assert_eq!(rounds.unwrap().unwrap().len(), amount);
}

pub fn run() {
    with_memory(&JOBS);
    // Random weights are the easy case. With distances, many people want the same partners.
    let mut random = Random::new(1);
    weighted("random weights", |_, _| random.below(1_000_000), &["rustworkx", "networkx"]);
    let homes = (0..PEOPLE).map(|_| (random.below(10_000), random.below(10_000))).collect_vec();
    let distance = |one: usize, other: usize| {
        homes[one].0.abs_diff(homes[other].0) + homes[one].1.abs_diff(homes[other].1)
    };
    weighted("distances", distance, &["rustworkx"]);
}

fn weighted(kind: &str, mut weigh: impl FnMut(usize, usize) -> usize, peers: &[&str]) {
    let pairs = (0..PEOPLE).array_combinations();
    let edges = pairs.map(|[one, other]| (one, other, weigh(one, other))).collect_vec();
    let (ours, (_, total)) = timed(|| {
        let weights = edges.iter().map(|&(a, b, weight)| ((a, b), Weight::new(weight as i128, 0)));
        Weighted::new(0..PEOPLE, weights).unwrap().highest(&Limits::default()).unwrap()
    });
    let lines = edges.iter().map(|(a, b, weight)| format!("{a} {b} {weight}")).join("\n");
    let work = format!("the heaviest pairing of 1,000 people, {kind}");
    for peer in peers {
        if let Some((theirs, answer)) = python("heaviest.py", peer, &format!("{peer}\n{lines}")) {
            assert_eq!(total.to_string(), answer, "{peer} disagrees");
            print_ratio(&work, ours, peer, theirs);
        }
    }
}
