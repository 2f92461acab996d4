//! Permutations and combinations. Every side reads every element of every result.

use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};

use combination::{Combinations, Limits, Random};
use itertools::Itertools;
use permutation::Permutations;
use permutohedron::LexicalPermutation;
use rayon::prelude::*;

use crate::measure::{backtrack, child, compare, timed, two_threads};
use crate::tally::{Tally, items};

pub fn run(_: &crate::Options) {
    let permutations = |n, k| {
        move || {
            Tally::of(|tally| {
                Permutations::new(items(n), black_box(k))
                    .unwrap()
                    .visit(|result| tally.read(result))
            })
        }
    };
    let combinations = |n, k| {
        move || {
            Tally::of(|tally| {
                Combinations::new(items(n), black_box(k))
                    .unwrap()
                    .visit(|result| tally.read(result))
            })
        }
    };
    for (work, n, k) in [("all permutations of 11", 11, 11), ("permutations, 5 of 30", 30, 5)] {
        let peer = || {
            Tally::of(|tally| {
                items(n)
                    .into_iter()
                    .permutations(black_box(k))
                    .try_for_each(|result| tally.read(&result))
            })
        };
        compare(work, "itertools", 8.0, permutations(n, k), peer);
    }
    compare("all permutations of 11", "permutohedron, lexical", 1.5, permutations(11, 11), || {
        let (mut line, mut tally) = (items(11), Tally::default());
        while tally.read(&line).is_continue() && line.next_permutation() {}
        tally
    });
    let peer = || {
        Tally::of(|tally| {
            permutator::k_permutation(&items(30), black_box(5), |result| _ = tally.read(result))
        })
    };
    compare("permutations, 5 of 30", "permutator", 2.0, permutations(30, 5), peer);

    for (n, k, targets) in [(40, 6, [8.0, 1.0]), (28, 14, [5.0, 1.5])] {
        let work = format!("combinations, {k} of {n}");
        let peer = || {
            Tally::of(|tally| {
                items(n)
                    .into_iter()
                    .combinations(black_box(k))
                    .try_for_each(|result| tally.read(&result))
            })
        };
        compare(&work, "itertools", targets[0], combinations(n, k), peer);
        let peer = || {
            Tally::of(|tally| {
                permutator::large_combination(&items(n), black_box(k), |result| {
                    _ = tally.read(result)
                })
            })
        };
        compare(&work, "permutator", targets[1], combinations(n, k), peer);
    }

    let all = Permutations::new(items(10), 10).unwrap();
    two_threads("`par_iter` over permutations of 10", 1.7, || {
        all.par_iter().map(|result| Tally::of(|tally| tally.read(&result)).1).sum::<u64>()
    });

    forty_amounts();

    let mut commands = [backtrack("permutation list 1..10"), child(&["itertools-lines", "10"])];
    assert!(
        commands.iter_mut().map(|command| command.output().unwrap().stdout).all_equal(),
        "the two lists differ"
    );
    let [ours, theirs] = commands
        .map(|mut command: Command| move || command.stdout(Stdio::null()).status().unwrap());
    compare(
        "`backtrack permutation list 1..10`",
        "itertools and a `BufWriter`",
        10.0,
        ours,
        theirs,
    );
}

/// The items are turned into text once, which is the fair way to use itertools for this.
pub fn write_lines(n: usize) {
    let (labels, mut output) = (
        (1..=n).map(|item| item.to_string()).collect_vec(),
        BufWriter::new(std::io::stdout().lock()),
    );
    for result in labels.iter().permutations(n) {
        for (place, label) in result.iter().enumerate() {
            output.write_all(label.as_bytes()).unwrap();
            output.write_all(if place + 1 < n { b" " } else { b"\n" }).unwrap();
        }
    }
}

/// Amounts of up to ten million in cents, and the total of every third.
fn forty_amounts() {
    let mut random = Random::new(1);
    let amounts = (0..40).map(|_| random.below(1_000_000_000) as i64).collect_vec();
    let total: i64 = amounts.iter().step_by(3).sum();
    let all = Combinations::with_sizes(amounts, ..).unwrap();
    let (time, found) = timed(|| all.with_sum(total.into()).iter(&Limits::default()).count());
    println!("| list the {found} subsets of 40 amounts that have one total | {time:.1?} | | | | |");
}
