//! An organiser's jobs at the size of a large firm, and weighted pairs against two graph libraries.

use itertools::Itertools;
use picnic::{History, Limits, Picnic, Random, Weight, Weighted};

use crate::measure::{print_ratio, python, timed, with_memory};

/// Each job's name for [`work`], its row in the table, and its target in MB.
const JOBS: [(&str, &str, f64); 6] = [
    ("sample", "sample a pairing of a roster of 10,000", 100.0),
    ("gifts", "draw the gifts of a roster of 10,000", 100.0),
    ("rounds", "12 rounds for a roster of 10,000, after two weeks", 100.0),
    ("worn", "50 rounds for a roster of 200, and then one more", 100.0),
    ("count", "count the pairings of a roster of 200, after two weeks", 100.0),
    ("ladder", "sample a pairing of a ladder of 200,000 people", 256.0),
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

/// Does the job with this name, in a process of its own, and gives the size of its answer.
pub fn work(name: &str) -> usize {
    let (random, limits) = (&mut Random::new(1), &Limits::default());
    match name {
        "sample" => {
            after_weeks(10_000, 0).sample(random, limits).unwrap().unwrap().to_string().len()
        }
        "gifts" => after_weeks(10_000, 0).gifts(random, limits).unwrap().unwrap().receivers().len(),
        "rounds" => after_weeks(10_000, 2).rounds(12, random, limits).unwrap().unwrap().len(),
        "worn" => after_weeks(200, 50).rounds(1, random, limits).unwrap().unwrap().len(),
        "count" => after_weeks(200, 2).count(limits).unwrap().to_string().len(),
        "ladder" => ladder(200_000).sample(random, limits).unwrap().unwrap().to_string().len(),
        other => panic!("there is no job {other}"),
    }
}

pub fn run(_: &crate::Options) {
    for (name, row, megabytes) in JOBS {
        with_memory(row, &["clubs", name], megabytes);
    }
    // Random weights are the easy case. With distances, many people want the same partners.
    let mut random = Random::new(1);
    weighted(
        "random weights",
        |_, _| random.below(1_000_000),
        &[("rustworkx", 1.0), ("networkx", 20.0)],
    );
    let homes = (0..PEOPLE).map(|_| (random.below(10_000), random.below(10_000))).collect_vec();
    let distance = |one: usize, other: usize| {
        homes[one].0.abs_diff(homes[other].0) + homes[one].1.abs_diff(homes[other].1)
    };
    weighted("distances", distance, &[("rustworkx", 1.0)]);
}

const PEOPLE: usize = 1000;

fn weighted(kind: &str, mut weigh: impl FnMut(usize, usize) -> usize, peers: &[(&str, f64)]) {
    let pairs = (0..PEOPLE).array_combinations();
    let edges = pairs.map(|[one, other]| (one, other, weigh(one, other))).collect_vec();
    let (ours, (_, total)) = timed(|| {
        let weights = edges
            .iter()
            .map(|&(one, other, weight)| ((one, other), Weight::new(weight as i128, 0)));
        Weighted::new(0..PEOPLE, weights).unwrap().highest(&Limits::default()).unwrap()
    });
    let lines =
        edges.iter().map(|(one, other, weight)| format!("{one} {other} {weight}")).join("\n");
    for &(peer, target) in peers {
        if let Some((theirs, their_total)) =
            python("heaviest.py", peer, &format!("{peer}\n{lines}"))
        {
            assert_eq!(total.to_string(), their_total, "{peer} disagrees");
            print_ratio(
                &format!("the heaviest pairing of 1,000 people, {kind}"),
                ours,
                peer,
                theirs,
                target,
            );
        }
    }
}
