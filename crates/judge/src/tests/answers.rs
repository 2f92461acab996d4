//! Every problem's answers agree, to the byte, with those of a plain solution. Where an input has
//! several right answers, both must be among them.

use itertools::Itertools;

use super::plain::orders::{Given, Order, Repeats, n_and_m};
use super::plain::{self, clocks, covers, friends, hanoi, lights, orders, words};
use super::reader::Reader;
use crate::problems::comparing::Ruling;
use crate::problems::dice::Dice;
use crate::{Limits, Problem};

/// The scale of the judge's largest inputs. A plain solution that gets there takes the worst cases too.
const FULL: u32 = 100;

/// Compares the answers to the example, the edge cases and random inputs up to `largest_scale`.
fn compare(id: &str, largest_scale: u32, solution: fn(&mut Reader<'_>) -> String) {
    let problem = Problem::find(id).unwrap();
    let mut inputs = vec![problem.example()];
    inputs.extend(problem.format.edge_cases());
    for scale in (20..=largest_scale).rev().step_by(8) {
        inputs.push(problem.format.generate(&mut Dice::new(scale.into(), scale)));
    }
    if largest_scale == FULL {
        inputs.extend(problem.format.worst_cases(&mut Dice::new(0, FULL)));
    }
    for input in inputs.iter().unique() {
        let mut answer = Vec::new();
        problem.answer(input, &Limits::default(), &mut answer).unwrap();
        let answer = String::from_utf8(answer).unwrap();
        let plain = solution(&mut Reader::new(input));
        let is_one_of_many = |output: &str| (problem.check_other)(input, output) == Ruling::Right;
        assert!(
            answer == plain || (is_one_of_many(&answer) && is_one_of_many(&plain)),
            "on\n{input:.500}\nthe judge says\n{answer:.500}\nand not\n{plain:.500}"
        );
    }
}

/// Makes a test of each row, named after the problem's ID, and lists those names in `TESTED`.
macro_rules! compare_each {
    ($($(#[$mark:meta])? $id:ident, $largest_scale:expr, $solution:expr;)*) => {
        const TESTED: &[&str] = &[$(stringify!($id)),*];
        $(
            #[test]
            $(#[$mark])?
            fn $id() {
                compare(&stringify!($id).replace('_', "-"), $largest_scale, $solution);
            }
        )*
    };
}

// A scale below `FULL` is as far as that plain solution gets in a moment.
compare_each! {
    algospot_boggle, FULL, words::with_reuse;
    algospot_picnic, FULL, friends::pairings;
    #[ignore = "slow"]
    algospot_boardcover, FULL, covers::tilings;
    algospot_boardcover2, 84, covers::packings;
    algospot_clocksync, FULL, clocks::presses;
    algospot_hanoi4, 80, hanoi::gather_on_four_pegs;
    boj_11729, FULL, hanoi::moves;
    boj_1914, FULL, hanoi::moves;
    boj_23250, FULL, hanoi::kth_move;
    boj_2270, FULL, hanoi::gather_soonest;
    boj_9942, FULL, hanoi::four_peg_towers;
    boj_10972, FULL, orders::next;
    boj_10973, FULL, orders::previous;
    boj_10974, FULL, orders::all;
    boj_1722, FULL, orders::rank_or_unrank;
    boj_6603, FULL, orders::lotto;
    boj_2407, FULL, orders::binomial;
    #[ignore = "slow"]
    boj_9202, 96, words::scores;
    boj_14939, FULL, lights::ten_by_ten;
    boj_14927, FULL, lights::any_side;
    boj_15649, FULL, |input| n_and_m(input, Given::OneToN, Order::Any, Repeats::Never);
    boj_15650, FULL, |input| n_and_m(input, Given::OneToN, Order::Ascending, Repeats::Never);
    #[ignore = "slow"]
    boj_15651, FULL, |input| n_and_m(input, Given::OneToN, Order::Any, Repeats::Freely);
    boj_15652, FULL, |input| n_and_m(input, Given::OneToN, Order::Ascending, Repeats::Freely);
    boj_15654, FULL, |input| n_and_m(input, Given::List, Order::Any, Repeats::Never);
    boj_15655, FULL, |input| n_and_m(input, Given::List, Order::Ascending, Repeats::Never);
    #[ignore = "slow"]
    boj_15656, FULL, |input| n_and_m(input, Given::List, Order::Any, Repeats::Freely);
    boj_15657, FULL, |input| n_and_m(input, Given::List, Order::Ascending, Repeats::Freely);
    boj_15663, FULL, |input| n_and_m(input, Given::List, Order::Any, Repeats::Never);
    boj_15664, FULL, |input| n_and_m(input, Given::List, Order::Ascending, Repeats::Never);
    #[ignore = "slow"]
    boj_15665, FULL, |input| n_and_m(input, Given::List, Order::Any, Repeats::Freely);
    boj_15666, FULL, |input| n_and_m(input, Given::List, Order::Ascending, Repeats::Freely);
    boj_9663, 76, plain::queens::placements;
    boj_2580, FULL, plain::sudoku::first_solution;
    boj_1182, FULL, plain::subset_sums::count;
    boj_1759, FULL, plain::passwords::list;
    boj_14888, FULL, plain::operators::extremes;
    boj_14889, 84, plain::teams::least_difference;
    #[ignore = "slow"]
    boj_2447, FULL, plain::carpet::draw;
    boj_1074, FULL, plain::z_order::number;
    #[ignore = "slow"]
    boj_2798, FULL, plain::blackjack::best_sum;
    #[ignore = "slow"]
    boj_10971, FULL, plain::tours::cheapest;
}

#[test]
fn every_problem_has_a_plain_solution() {
    for problem in Problem::all() {
        let name = problem.id().replace('-', "_");
        assert!(TESTED.contains(&name.as_str()), "add a row for {name} to `compare_each!`");
    }
}

#[test]
fn every_right_sudoku_is_accepted_and_nothing_else() {
    let Problem { format, check_other, .. } = Problem::find("boj-2580").unwrap();
    let solve =
        |puzzle: &str| plain::sudoku::solutions(&mut Reader::new(puzzle), 9, plain::sudoku::fits);
    // The empty top rows of this puzzle can be filled in several ways.
    let puzzle = &format.edge_cases()[2];
    let solutions = solve(puzzle);
    assert_eq!(solutions.len(), 8);
    for solution in &solutions {
        assert_eq!(check_other(puzzle, solution), Ruling::Right);
        assert_eq!(check_other(puzzle, &solution.replace('\n', " \r\n")), Ruling::Right);
        assert_eq!(check_other(puzzle, &solution.replace('\n', " ")), Ruling::Right);
    }

    let right = &solutions[0];
    let relabelled = right.replace('1', "x").replace('2', "1").replace('x', "2");
    assert_eq!(solve(&relabelled), [relabelled.as_str()]);
    assert_eq!(check_other(&"0 0 0 0 0 0 0 0 0\n".repeat(9), &relabelled), Ruling::Right);
    for (fault, output) in [
        ("which must stay", relabelled),
        ("row", right.replacen("1 2", "2 1", 1)),
        ("is still empty", right.replacen('1', "0", 1)),
        ("9 lines of 9 digits", right.replace(' ', "")),
        ("9 lines of 9 digits", right.replace('\n', "\n\n")),
        ("9 lines of 9 digits", right.lines().skip(1).join("\n")),
        ("must be one grid", solutions[..2].concat()),
        ("must be one grid", String::new()),
    ] {
        let ruling = check_other(puzzle, &output);
        assert!(
            matches!(&ruling, Ruling::Wrong { remark } if remark.contains(fault)),
            "{fault}: {ruling:?}"
        );
    }
}
