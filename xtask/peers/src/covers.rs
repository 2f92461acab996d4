//! Exact covers, against the crate dlx.

use backtracking_core::Random;
use exact_cover::{ExactCover, Limits};
use itertools::{Itertools, chain, iproduct};

use crate::dancing_links::{self, Cover, pentominoes};
use crate::measure::{compare, on_threads};

pub fn run() {
    for (name, cover @ (needed, options)) in &jobs() {
        let items = (0..=*options.iter().flatten().max().unwrap())
            .map(|item| usize::from(item < *needed)..=1);
        let ours =
            || ExactCover::new(items.clone(), options.clone()).unwrap().count(&Limits::default());
        let theirs = || Ok(dancing_links::count(cover).into());
        compare(name, "dlx", on_threads(1, ours), theirs);
    }
}

pub fn jobs() -> [(&'static str, Cover); 8] {
    let pairs = |things: usize| (0..things).array_combinations::<2>().map(Vec::from);
    let touch = |pair: &Vec<usize>| {
        pair[1] == pair[0] + 8 || pair[1] == pair[0] + 1 && !pair[1].is_multiple_of(8)
    };
    let in_square = |(row, column)| vec![row, 13 + column, 26 + (row + column) % 13];
    let queen = |(row, column)| vec![row, 13 + column, 26 + row + column, 63 + row - column];
    let langford = iproduct!(0..12, 12..36).map(|(digit, at)| vec![digit, at, at + digit + 2]);
    let square = || iproduct!(0..13, 0..13);
    [
        ("dominoes on 8 by 8", (64, pairs(64).filter(touch).collect())),
        ("pairings of 16", (16, pairs(16).collect())),
        ("a 16 by 16 sudoku", sudoku()),
        ("transversals of the cyclic Latin square of 13", (39, square().map(in_square).collect())),
        ("partitions of 12 things", (12, (0..12).powerset().skip(1).collect())),
        ("Langford pairs of 12", (36, langford.filter(|it| it[2] < 36).collect())),
        ("13 queens", (26, square().map(queen).collect())),
        ("pentominoes in 6 by 10", pentominoes([6, 10, 1], None)),
    ]
}

/// A full grid with about half of its digits taken out again. An empty cell has all 16 options.
fn sudoku() -> Cover {
    let mut random = Random::new(5);
    let is_given = (0..256).map(|_| random.below(100) < 46).collect_vec();
    let options = iproduct!(0..16, 0..16, 0..16).filter_map(|(row, column, digit)| {
        let (cell, block) = (16 * row + column, row / 4 * 4 + column / 4);
        let units = [16 + row, 32 + column, 48 + block].map(|unit| 16 * unit + digit);
        let is_allowed = !is_given[cell] || digit == (4 * row + row / 4 + column) % 16;
        is_allowed.then(|| chain!([cell], units).collect())
    });
    (1024, options.collect())
}
