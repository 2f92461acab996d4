//! Permutations and combinations. Every side reads every element of every result.

use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::process::Stdio;

use combination::{Combinations, Limits, Random};
use itertools::Itertools;
use permutation::Permutations;
use permutohedron::LexicalPermutation;
use rayon::prelude::*;

use crate::measure::{backtrack, child, compare, print_alone, read, timed, two_threads};
use crate::tally::{
    Side, Size, Tally, items, itertools_combinations, itertools_permutations, visit_combinations,
    visit_permutations,
};

fn row(work: &str, peer: &str, (k, n): Size, ours: impl Side, theirs: impl Side) {
    let run = |side: &dyn Side| Tally::of(|tally| side(&items(n), black_box(k), tally));
    compare(work, peer, || run(&ours), || run(&theirs));
}

fn permutohedron(items: &[u32], _: usize, tally: &mut Tally) {
    let mut line = items.to_vec();
    while tally.read(&line).is_continue() && line.next_permutation() {}
}

fn permutator_permutations(items: &[u32], k: usize, tally: &mut Tally) {
    permutator::k_permutation(items, k, |result| _ = tally.read(result));
}

fn permutator_combinations(items: &[u32], k: usize, tally: &mut Tally) {
    permutator::large_combination(items, k, |result| _ = tally.read(result));
}

pub fn run() {
    let (whole, partial) = ("all permutations of 11", "permutations, 5 of 30");
    row(whole, "itertools", (11, 11), visit_permutations, itertools_permutations);
    row(partial, "itertools", (5, 30), visit_permutations, itertools_permutations);
    row(whole, "permutohedron, lexical", (11, 11), visit_permutations, permutohedron);
    row(partial, "permutator", (5, 30), visit_permutations, permutator_permutations);
    for (k, n) in [(6, 40), (14, 28)] {
        let work = format!("combinations, {k} of {n}");
        row(&work, "itertools", (k, n), visit_combinations, itertools_combinations);
        row(&work, "permutator", (k, n), visit_combinations, permutator_combinations);
    }

    let all = Permutations::new(items(10), 10).unwrap();
    two_threads("`par_iter` over permutations of 10", || {
        all.par_iter().map(|result| Tally::of(|tally| tally.read(&result)).1).sum::<u64>()
    });

    forty_amounts();

    let mut commands = [backtrack("permutation list 1..10"), child("itertools-lines")];
    assert!(commands.iter_mut().map(read).all_equal(), "the two lists differ");
    let [ours, theirs] = commands.map(|mut it| move || it.stdout(Stdio::null()).status().unwrap());
    compare("`backtrack permutation list 1..10`", "itertools and a `BufWriter`", ours, theirs);
}

/// The items are turned into text once, which is the fair way to use itertools for this.
pub fn write_lines(n: usize) {
    let labels = (1..=n).map(|item| item.to_string()).collect_vec();
    let mut output = BufWriter::new(std::io::stdout().lock());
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
    print_alone(&format!("list the {found} subsets of 40 amounts that have one total"), time);
}
