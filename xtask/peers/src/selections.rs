//! Permutations and combinations. Every side reads every element of every result.

use std::borrow::Borrow;
use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::process::{Command, Stdio};

use combination::Combinations;
use itertools::Itertools;
use permutation::Permutations;
use permutohedron::LexicalPermutation;
use rayon::prelude::*;

use crate::measure::{backtrack, child, compare, two_threads};

/// The number of results, and a sum that depends on all their elements and on their order.
#[derive(Debug, Default, PartialEq)]
struct Tally(u64, u64);

impl Tally {
    #[inline(always)]
    fn read(&mut self, result: &[impl Borrow<u32>]) -> ControlFlow<()> {
        // Otherwise the compiler reuses its work on the places that did not change, and reads less.
        black_box(result.as_ptr());
        let sum =
            result.iter().fold(0u64, |sum, item| sum.rotate_left(1) ^ u64::from(*item.borrow()));
        *self = Self(self.0 + 1, self.1.wrapping_add(sum));
        ControlFlow::Continue(())
    }

    fn of<T>(run: impl FnOnce(&mut Self) -> T) -> Self {
        let mut tally = Self::default();
        run(&mut tally);
        tally
    }
}

fn items(n: u32) -> Vec<u32> {
    (0..black_box(n)).collect()
}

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
