//! The search against a plain twin, and against published counts.

#[allow(dead_code)]
#[path = "../examples/queens.rs"]
mod queens;
#[allow(dead_code)]
#[path = "../examples/sudoku.rs"]
mod sudoku;

use std::ops::{ControlFlow, RangeInclusive};

use exact_cover::*;
use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

/// The plain twin: takes or leaves each option from `next` on, as far as the items have room.
fn plain(
    items: &[RangeInclusive<usize>],
    options: &[Vec<usize>],
    taken: &mut Vec<usize>,
    next: usize,
) -> Vec<Vec<usize>> {
    let times = |item| taken.iter().filter(|&&option| options[option].contains(&item)).count();
    let times = (0..items.len()).map(times).collect_vec();
    let mut solutions = Vec::new();
    if items.iter().zip(&times).all(|(range, times)| range.contains(times)) {
        solutions.push(taken.clone());
    }
    for option in next..options.len() {
        if options[option].iter().all(|&item| times[item] < *items[item].end()) {
            taken.push(option);
            solutions.extend(plain(items, options, taken, option + 1));
            taken.pop();
        }
    }
    solutions
}

fn list(problem: &ExactCover, shard: Shard) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    let keep = |solution| {
        found.push(solution);
        ControlFlow::<()>::Continue(())
    };
    let _ = problem.visit(shard, &Limits::default(), keep).unwrap();
    found
}

fn ranges(items: usize) -> impl Strategy<Value = Vec<RangeInclusive<usize>>> {
    let usual = [1..=1, 1..=1, 1..=1, 0..=1, 0..=1];
    let others = [0..=0, 0..=2, 2..=2, 1..=3, 2..=usize::MAX];
    vec(select([usual, others].concat()), items)
}

proptest! {
    #[test]
    fn all_verbs_agree_with_the_plain_twin(
        items in ranges(4),
        options in vec(subsequence(vec![0, 1, 2, 3], 0..=3), 0..10),
    ) {
        let limits = Limits::default();
        let problem = ExactCover::new(items.clone(), options.clone())?;
        let all = list(&problem, Shard::WHOLE);
        let expected = plain(&items, &options, &mut Vec::new(), 0);
        prop_assert_eq!(all.iter().cloned().sorted().collect_vec(), expected);
        prop_assert_eq!(&problem.iter(&limits).collect::<Result<Vec<_>, _>>()?, &all);
        prop_assert_eq!(problem.count(&limits)?, all.len().into());
        prop_assert_eq!(problem.solve(&limits)?, all.first().cloned());
        let shards = (1..=3).filter_map(|number| Shard::new(number, 3));
        prop_assert_eq!(shards.flat_map(|shard| list(&problem, shard)).collect_vec(), all);
    }

    /// With this many options the tree forks widely, and so options are weeded out.
    #[test]
    fn weeding_loses_no_solution(
        items in vec(select(vec![1..=1, 1..=1, 1..=1, 1..=1, 0..=1, 1..=2]), 8),
        options in vec(subsequence((0..8).collect_vec(), 2..=3), 24),
    ) {
        let expected = plain(&items, &options, &mut Vec::new(), 0);
        let found = list(&ExactCover::new(items, options)?, Shard::WHOLE);
        prop_assert_eq!(found.into_iter().sorted().collect_vec(), expected);
    }

    /// Thousands of options that die at the first step make the search move to a smaller table.
    #[test]
    fn a_smaller_table_has_the_same_solutions(
        items in ranges(4),
        options in vec(subsequence(vec![0, 1, 2, 3], 1..=2), 8..12),
    ) {
        let expected = plain(&items, &options, &mut Vec::new(), 0);
        // Item 4 has just one option, which fills item 5 and so kills the padding.
        let items = [items, vec![1..=1, 0..=1]].concat();
        let padded = options.iter().flat_map(|option| [vec![option.clone()], vec![vec![5]; 99]]);
        let padded = padded.flatten().chain([vec![4, 5]]);
        let found = list(&ExactCover::new(items, padded)?, Shard::WHOLE);
        let unpadded = |solution: &Vec<usize>| {
            solution.iter().dropping_back(1).map(|option| option / 100).collect_vec()
        };
        prop_assert_eq!(found.iter().map(unpadded).sorted().collect_vec(), expected);
    }
}

#[test]
fn queens_match_the_oeis() {
    let count = |size| queens::queens(size).unwrap().count(&Limits::default()).unwrap();
    let a000170 = [1u32, 1, 0, 0, 2, 10, 4, 40, 92, 352];
    assert_eq!((0..10).map(count).collect_vec(), a000170.map(BigUint::from));
}

#[test]
fn a_sudoku_keeps_its_digits_and_the_rules() {
    for puzzle in [sudoku::PUZZLE, &".".repeat(81)] {
        let digits = sudoku::solve(puzzle).unwrap().unwrap();
        for (given, digit) in puzzle.chars().zip_eq(&digits) {
            assert!(given == '.' || given.to_string() == digit.to_string());
        }
        for (a, b) in iproduct!(0..81, 0..81).filter(|(a, b)| a < b) {
            let block = |cell: usize| (cell / 27, cell % 9 / 3);
            let share_a_unit = a / 9 == b / 9 || a % 9 == b % 9 || block(a) == block(b);
            assert!(!share_a_unit || digits[a] != digits[b]);
        }
    }
    assert_eq!(sudoku::solve(&format!("11{}", ".".repeat(79))).unwrap(), None);
}

#[test]
fn bad_problems_are_refused() {
    let refusal = |range, option: &[usize]| {
        ExactCover::new([1..=1, range], [vec![0], option.to_vec()]).unwrap_err().to_string()
    };
    assert_eq!(refusal(RangeInclusive::new(2, 1), &[1]), "the range of item 1 is empty");
    assert_eq!(refusal(0..=1, &[2]), "option 1 holds item 2, which does not exist");
    assert_eq!(refusal(0..=1, &[1, 0, 1]), "option 1 holds item 1 twice");
}

#[test]
fn limits_are_obeyed() {
    let problem = queens::queens(30).unwrap();
    assert_eq!(problem.count(&Limits::default().with_memory(1000)), Err(LimitError::Memory));
    let limits = Limits::default();
    let mut solutions = problem.iter(&limits);
    assert_eq!(solutions.next().unwrap().unwrap().len(), 30);
    limits.cancel();
    assert_eq!(solutions.collect_vec(), [Err(LimitError::Cancelled)]);
}

/// Hundreds of items make the sets of needy ones long, and the tables shrink on forced steps.
#[test]
fn dominoes_on_a_long_strip_are_a_fibonacci_number() {
    let (cells, limits) = (600, Limits::default());
    // Only the last 12 columns have lying dominoes.
    let standing = (0..cells).step_by(2).map(|cell| [cell, cell + 1]);
    let options = standing.chain((cells - 24..cells - 2).map(|cell| [cell, cell + 2]));
    let problem = ExactCover::new(vec![1..=1; cells], options).unwrap();
    assert_eq!(problem.count(&limits), Ok(233u32.into()));
    assert_eq!(list(&problem, Shard::WHOLE), problem.iter(&limits).flatten().collect_vec());
}
