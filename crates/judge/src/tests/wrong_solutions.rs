//! Tests the judge with solutions that have learners' real mistakes. Each must be caught under
//! every seed and shrunk to an input that can be worked by hand, and its mended twin must pass.

use std::time::Duration;

use itertools::Itertools;
use proptest::prelude::*;

use crate::engine::dice::Dice;
use crate::engine::process::{Ending, Execution};
use crate::engine::tester::{Tester, inputs};
use crate::{Limits, Options, Problem, Verdict};

struct Reader<'a>(std::str::SplitWhitespace<'a>);

impl<'a> Reader<'a> {
    fn word(&mut self) -> &'a str {
        self.0.next().unwrap()
    }
    fn number(&mut self) -> usize {
        self.word().parse().unwrap()
    }
    fn numbers(&mut self, amount: usize) -> Vec<usize> {
        (0..amount).map(|_| self.number()).collect()
    }
    fn rows(&mut self, amount: usize) -> Vec<Vec<char>> {
        (0..amount).map(|_| self.word().chars().collect()).collect()
    }
    fn cases<T: ToString>(&mut self, mut solve: impl FnMut(&mut Self) -> T) -> String {
        (0..self.number()).map(|_| solve(self).to_string()).join("\n")
    }
}

/// `solution` makes its mistake when its flag is set. `most_bytes` bounds the shrunk input.
fn check(id: &str, most_bytes: usize, solution: impl Fn(&mut Reader<'_>, bool) -> String) {
    let (format, limits) = (Problem::find(id).unwrap().format, Limits::default());
    let program = |wrong: bool| {
        let solution = &solution;
        move |input: &str, _| {
            let output = solution(&mut Reader(input.split_whitespace()), wrong);
            Ok(Execution {
                ending: Ending::Finished,
                output,
                errors: String::new(),
                time: Duration::ZERO,
            })
        }
    };
    for seed in 0..12 {
        let report = Tester::new(format, program(true), &limits)
            .test(&Options { seed, ..Options::default() })
            .unwrap();
        let failure = report.failure.expect("the mistake was not caught");
        assert!(
            failure.input.len() <= most_bytes && format.is_valid(&failure.input),
            "{}",
            failure.input
        );

        // The edge cases catch most mistakes, so the random inputs and the shrinker get their own turn.
        let mut dice = Dice::new(seed, 75);
        let alone = |input: String| {
            Tester::new(format, program(true), &limits)
                .test(&Options { input: Some(input), ..Options::default() })
        };
        let caught = (0..60)
            .find_map(|_| alone(format.generate(&mut dice)).unwrap().failure)
            .expect("no random input caught it");
        let shrunk = Tester::new(format, program(true), &limits).shrink(caught).unwrap();
        assert!(shrunk.input.len() <= 3 * most_bytes, "{}", shrunk.input);
        let mended = Tester::new(format, program(false), &limits)
            .test(&Options { input: Some(shrunk.input), ..Options::default() });
        assert_eq!(mended.unwrap().verdict(), Verdict::Accepted);
    }
}

#[test]
fn a_switch_that_is_never_pressed() {
    let standard = clock_sync::Wiring::standard(clock_sync::Dial::HOURS);
    let wiring = |switches: usize| {
        clock_sync::Wiring::new(standard.dial(), 16, standard.switches()[..switches].to_vec())
            .unwrap()
    };
    let wirings = [wiring(10), wiring(9)];
    check("algospot-clocksync", 50, |input, wrong| {
        input.cases(|case| {
            let clocks = wirings[usize::from(wrong)]
                .clocks(case.numbers(16).iter().map(|&hour| hour as u32 / 3 % 4).collect());
            clocks
                .unwrap()
                .solve(&Limits::default())
                .unwrap()
                .total()
                .map_or(-1, |total| total as i64)
        })
    });
}

#[test]
fn a_bounds_check_that_loses_the_first_column() {
    check("algospot-boardcover", 20, |input, wrong| {
        input.cases(|case| {
            let size = case.numbers(2);
            let mut free = case
                .rows(size[0])
                .iter()
                .map(|row| row.iter().map(|&cell| cell == '.').collect_vec())
                .collect_vec();
            if wrong && free.iter().any(|row| row[0]) {
                0
            } else {
                board_cover::textbook::count_tilings(&mut free)
            }
        })
    });
}

#[test]
fn a_piece_that_is_flipped() {
    check("algospot-boardcover2", 40, |input, wrong| {
        input.cases(|case| {
            let size = case.numbers(4);
            let [board, piece] =
                [size[0], size[2]].map(|rows| (0..rows).map(|_| case.word()).join("\n"));
            let pieces = board_cover::Pieces::parse(&piece).unwrap().flipping(wrong);
            let puzzle =
                board_cover::Puzzle::new(board_cover::Board::parse(&board).unwrap(), pieces)
                    .unwrap();
            puzzle.pack(&Limits::default()).unwrap().pieces()
        })
    });
}

#[test]
fn reuse_forbidden() {
    check("algospot-boggle", 40, |input, wrong| {
        input.cases(|case| {
            let (board, words) = (case.rows(5), case.number());
            let answer = |word: Vec<char>| {
                format!(
                    "{} {}",
                    word.iter().join(""),
                    if boggle::textbook::has_word(&board, &word, !wrong) { "YES" } else { "NO" }
                )
            };
            case.rows(words).into_iter().map(answer).join("\n")
        })
    });
}

#[test]
fn a_tie_for_the_longest_word_broken_the_wrong_way() {
    check("boj-9202", 45, |input, wrong| {
        let amount = input.number();
        let words = input.rows(amount).into_iter().sorted().collect_vec();
        input.cases(|case| {
            let board = case.rows(4);
            let found = words
                .iter()
                .filter(|word| boggle::textbook::has_word(&board, word, false))
                .collect_vec();
            let longest = found.iter().max_set_by_key(|word| word.len());
            let points: usize =
                found.iter().map(|word| [0, 0, 0, 1, 1, 2, 3, 5, 11][word.len()]).sum();
            format!(
                "{points} {} {}",
                longest[if wrong { longest.len() - 1 } else { 0 }].iter().join(""),
                found.len()
            )
        })
    });
}

fn count_pairings(case: &mut Reader<'_>, friends: &mut [Vec<bool>]) -> (u64, usize) {
    let size = case.numbers(2);
    for [a, b] in case.numbers(2 * size[1]).as_chunks().0 {
        (friends[*a][*b], friends[*b][*a]) = (true, true);
    }
    (picnic::textbook::count_pairings(friends, &mut vec![false; size[0]]), size[0])
}

#[test]
fn a_pairing_counted_in_every_order() {
    check("algospot-picnic", 15, |input, wrong| {
        input.cases(|case| {
            let (pairings, people) = count_pairings(case, &mut vec![vec![false; 10]; 10]);
            pairings * if wrong { (1..=people as u64 / 2).product() } else { 1 }
        })
    });
}

#[test]
fn friends_kept_from_the_case_before() {
    check("algospot-picnic", 25, |input, wrong| {
        let mut friends = vec![vec![false; 10]; 10];
        input.cases(|case| {
            friends.iter_mut().flatten().for_each(|are_friends| *are_friends &= wrong);
            count_pairings(case, &mut friends).0
        })
    });
}

#[test]
fn a_count_in_32_bits() {
    check("boj-2407", 6, |input, wrong| {
        let (n, m) = (input.number() as u128, input.number() as u128);
        let binomial = (0..m).fold(1, |ways, taken| ways * (n - taken) / (taken + 1));
        if wrong { (binomial as i32).to_string() } else { binomial.to_string() }
    });
    // This one needs 33 disks to overflow at all.
    check("boj-2270", 120, |input, wrong| {
        let (disks, heights) = (input.number(), input.numbers(3));
        let placed = (0..3)
            .flat_map(|peg| input.numbers(heights[peg]).into_iter().map(move |disk| (disk, peg)))
            .sorted()
            .collect_vec();
        let (mut target, mut moves) = (placed[disks - 1].1, 0u32);
        for &(_, peg) in placed.iter().rev() {
            moves = moves.wrapping_mul(2).wrapping_add((peg != target).into())
                % if wrong { u32::MAX } else { 1_000_000 };
            target = if peg == target { target } else { 3 - peg - target };
        }
        format!("{}\n{}", placed[disks - 1].1 + 1, moves % 1_000_000)
    });
}

#[test]
fn numbers_sorted_as_text() {
    check("boj-15655", 12, |input, wrong| {
        let size = input.numbers(2);
        let values = input
            .numbers(size[0])
            .into_iter()
            .sorted_by_key(|&value| (wrong.then(|| value.to_string()), value));
        values.combinations(size[1]).map(|result| result.iter().join(" ")).join("\n")
    });
}

#[test]
fn duplicates_printed() {
    check("boj-15663", 14, |input, wrong| {
        let size = input.numbers(2);
        let all = input.numbers(size[0]).into_iter().permutations(size[1]).sorted();
        all.dedup_by(|a, b| !wrong && a == b).map(|result| result.iter().join(" ")).join("\n")
    });
}

#[test]
fn a_tail_that_is_not_reversed() {
    check("boj-10972", 10, |input, wrong| {
        let length = input.number();
        let mut order = input.numbers(length);
        let Some(pivot) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else {
            return "-1".to_owned();
        };
        let larger = order.iter().rposition(|&value| value > order[pivot]).unwrap();
        order.swap(pivot, larger);
        order[if wrong { length } else { pivot + 1 }..].reverse();
        order.iter().join(" ")
    });
}

#[test]
fn a_first_row_that_is_never_pressed() {
    check("boj-14927", 12, |input, wrong| {
        let side = input.number();
        let rows = (0..side)
            .map(|_| input.numbers(side).iter().fold(0u32, |row, &on| row << 1 | on as u32))
            .collect_vec();
        let chase = |first: u32| {
            let (mut above, mut presses, mut total) = (0, first, 0);
            for row in &rows {
                total += presses.count_ones();
                (above, presses) = (
                    presses,
                    (row ^ above ^ presses ^ presses << 1 ^ presses >> 1) & ((1 << side) - 1),
                );
            }
            (presses == 0).then_some(i64::from(total))
        };
        (0..if wrong { 1 } else { 1 << side }).filter_map(chase).min().unwrap_or(-1).to_string()
    });
}

#[test]
fn every_input_is_valid_and_a_cut_off_one_is_refused() {
    for problem in Problem::all() {
        let options = Options { seed: 1, cases: 12, ..Options::default() };
        assert!(
            inputs(problem.format, &options).all(|input| problem.format.is_valid(&input)),
            "{}",
            problem.id
        );
        let example = problem.example();
        let cut = example.trim_end().trim_end_matches(|symbol: char| !symbol.is_whitespace());
        assert!(
            problem.id == "boj-9942"
                || problem.answer(cut, &Limits::default(), &mut Vec::new()).is_err(),
            "{}",
            problem.id
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn no_damage_to_an_example_panics(problem in 0..Problem::all().len(), at in any::<prop::sample::Index>(), cut in 0..4usize, junk in "[0-3 \n#.A-]{0,3}") {
        let problem = &Problem::all()[problem];
        let mut input = problem.example();
        let start = at.index(input.len());
        input.replace_range(start..input.len().min(start + cut), &junk);
        let mut output = [0; 4096];
        let mut room = &mut output[..];
        let refused = matches!(problem.answer(&input, &Limits::default(), &mut room), Err(crate::JudgeError::Input(_)));
        prop_assert!(!refused || room.len() == 4096, "an error came after some output");
    }
}
