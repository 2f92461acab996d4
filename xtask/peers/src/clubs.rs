//! An organiser's jobs at the size of a large firm, and weighted pairs against a graph library.

use std::hint::black_box;
use std::time::Duration;

use itertools::Itertools;
use picnic::{History, Limits, Picnic, Random, Weight, Weighted};

use crate::measure::{Job, print_ratio, python, shown, timed, with_memory};

const PEOPLE: usize = 1000;

pub const JOBS: [Job; 10] = [
    ("sample a pairing of a roster of 10,000", || sample(after_weeks(10_000, 0))),
    ("draw the gifts of a roster of 10,000", || gifts(after_weeks(10_000, 0))),
    ("12 rounds for a roster of 10,000, after two weeks", || rounds(after_weeks(10_000, 2), 12)),
    ("50 rounds for a roster of 200, and then one more", || rounds(after_weeks(200, 50), 1)),
    ("10 rounds in fives for 3,000 in six teams", || {
        in_teams(3000).groups(5, 10, &mut Random::new(1), &Limits::default()).unwrap().unwrap();
    }),
    ("draw the gifts of 300 in six teams, uniformly", || gifts(in_teams(300))),
    ("draw the gifts of 3,000 in six teams, uniformly", || gifts(in_teams(3000))),
    ("the heaviest pairing of 20,001 people with 100,000 pairs", || {
        let mut random = Random::new(1);
        let mut below = |bound| random.below(bound);
        let pairs = (0..100_000)
            .map(|_| ((below(20_001), below(20_001)), Weight::new(below(1000) as i128, 0)));
        Weighted::new(0..20_001, pairs).unwrap().highest(&Limits::default()).unwrap();
    }),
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

fn in_teams(people: usize) -> Picnic {
    Picnic::everyone(0..people).unwrap().apart((0..people).map(|it| Some(it % 6))).unwrap()
}

fn gifts(club: Picnic) {
    assert!(club.gifts(&mut Random::new(1), &Limits::default()).unwrap().unwrap().is_uniform());
}

/// The social golfer problem: ten seeds get ten seconds each.
fn golfers([people, size, weeks]: [usize; 3]) {
    let club = Picnic::everyone(0..people).unwrap();
    let solved = (0..10).filter_map(|seed| {
        let limits = Limits::default().with_timeout(Duration::from_secs(10));
        let (time, rounds) = timed(|| club.groups(size, weeks, &mut Random::new(seed), &limits));
        let groups = rounds.ok()?.unwrap().into_iter().flat_map(|round| round.groups().to_vec());
        assert!(groups.flat_map(|it| it.into_iter().array_combinations::<2>()).all_unique());
        Some(time)
    });
    let times = solved.sorted().collect_vec();
    let slowest =
        times.last().map_or(String::new(), |&time| format!(", in at most {}", shown(time)));
    println!(
        "| {weeks} weeks for {people} in groups of {size} | {} of 10 seeds{slowest} | | | |",
        times.len()
    );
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
    [[15, 3, 7], [16, 4, 5], [28, 4, 6], [32, 4, 8], [32, 4, 9]].into_iter().for_each(golfers);
    // Random weights are the easy case. With distances, many people want the same partners.
    let mut random = Random::new(1);
    weighted("random weights", |_, _| random.below(1_000_000));
    let homes = (0..PEOPLE).map(|_| (random.below(10_000), random.below(10_000))).collect_vec();
    let distance = |one: usize, other: usize| {
        homes[one].0.abs_diff(homes[other].0) + homes[one].1.abs_diff(homes[other].1)
    };
    weighted("distances", distance);
}

fn weighted(kind: &str, mut weigh: impl FnMut(usize, usize) -> usize) {
    let pairs = (0..PEOPLE).array_combinations();
    let edges = pairs.map(|[one, other]| (one, other, weigh(one, other))).collect_vec();
    let (ours, (_, total)) = timed(|| {
        let weights = edges.iter().map(|&(a, b, weight)| ((a, b), Weight::new(weight as i128, 0)));
        Weighted::new(0..PEOPLE, weights).unwrap().highest(&Limits::default()).unwrap()
    });
    let lines = edges.iter().map(|(a, b, weight)| format!("{a} {b} {weight}")).join("\n");
    let work = format!("the heaviest pairing of 1,000 people, {kind}");
    if let Some((theirs, answer)) = python("heaviest.py", "rustworkx", &lines) {
        assert_eq!(total.to_string(), answer, "rustworkx disagrees");
        print_ratio(&work, ours, "rustworkx", theirs);
    }
}
