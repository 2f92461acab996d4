//! The judge makes only valid inputs, its statements agree with them, and it refuses damaged ones
//! cleanly.

use proptest::prelude::*;

use crate::engine::listed::inputs;
use crate::problems::dice::Dice;
use crate::{JudgeError, Limits, Problem};

#[test]
#[ignore = "slow"]
fn every_input_that_is_tried_is_within_the_limits() {
    for problem in Problem::all() {
        // With seed 1: the example, the edge cases, 12 random inputs and the worst cases.
        for (_, input) in inputs(problem.format, 1, 12) {
            assert!(problem.format.is_valid(&input), "{problem:?} on\n{input:.500}");
        }
    }
}

/// Most inputs start with their size, and the worst cases reach its limit.
#[test]
#[ignore = "slow"]
fn a_statement_gives_the_largest_size_that_is_tried() {
    for problem in Problem::all() {
        // Find the largest first number of a worst case. Some inputs start with no number.
        let worst = problem.format.worst_cases(&mut Dice::new(0, 100));
        let size = |input: &String| input.split_whitespace().next()?.parse::<usize>().ok();
        let Some(largest) = worst.iter().filter_map(size).max() else { continue };
        // The fourth section gives the limits. In both languages it must name that number.
        for [_, _, _, (_, limits), ..] in [false, true].map(|it| problem.sections(it)) {
            let mut numbers = limits.split(|sign: char| !sign.is_ascii_digit());
            // A sudoku starts with any digit.
            assert!(
                problem.id == "boj-2580" || numbers.any(|number| number == largest.to_string()),
                "{problem:?} goes up to {largest}"
            );
        }
    }
}

#[test]
fn a_statement_has_the_example_and_our_answer_in_both_languages() {
    for problem in Problem::all() {
        // Solve the example, so that no statement can show an answer other than ours.
        let mut answer = Vec::new();
        problem.answer(&problem.example(), &Limits::default(), &mut answer).unwrap();
        let answer = String::from_utf8(answer).unwrap();
        for in_korean in [false, true] {
            // Each section is a heading and its text.
            let [task, .., input, output, explanation, hint, _] = problem.sections(in_korean);
            assert_eq!(input.1.trim_end(), problem.example().trim_end(), "{problem:?}");
            assert_eq!(output.1.trim_end(), answer.trim_end(), "{problem:?}");
            // The prose is there, and is in the language that was asked for.
            for (heading, text) in [task, explanation, hint] {
                let has_hangul = text.contains(|letter| ('가'..='힣').contains(&letter));
                assert!(text.len() > 20 && has_hangul == in_korean, "{problem:?}: {heading}");
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_starter_reads_all_of_an_input_and_prints_nothing() {
    for (problem, in_korean) in Problem::all().iter().flat_map(|it| [(it, false), (it, true)]) {
        // The last section is the starter. One more line makes it fail if it leaves input unread.
        let [.., (_, starter)] = problem.sections(in_korean);
        let script = format!("{starter}\nassert not __import__('sys').stdin.read().strip()");
        // The language is also the seed, so the two starters meet different inputs.
        let input = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&input, problem.generate(in_korean.into(), crate::Size::Small)).unwrap();
        let mut python = std::process::Command::new("python3");
        let output = python.args(["-c", &script]).stdin(input.reopen().unwrap()).output().unwrap();
        assert!(output.status.success() && output.stdout.is_empty(), "{problem:?}: {output:?}");
    }
}

#[test]
fn an_example_without_its_last_word_is_refused() {
    // The input of boj-9942 states no count, so it may end after any word.
    for problem in Problem::all().iter().filter(|problem| problem.id() != "boj-9942") {
        let example = problem.example();
        // Take off the final line end, and then all signs back to the space before the last word.
        let cut = example.trim_end().trim_end_matches(|symbol: char| !symbol.is_whitespace());
        assert!(problem.answer(cut, &Limits::default(), &mut Vec::new()).is_err(), "{problem:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn no_damage_to_an_example_panics(
        problem in 0..Problem::all().len(),
        at in any::<prop::sample::Index>(),
        cut in 0..4usize,
        junk in "[0-3 \n#.A-]{0,3}",
    ) {
        let problem = &Problem::all()[problem];
        // Put junk in place of up to three signs. The result may still be a valid input.
        let mut input = problem.example();
        let start = at.index(input.len());
        input.replace_range(start..input.len().min(start + cut), &junk);
        // A slice shrinks as it is written to, so its length tells whether anything was printed.
        // Once it is full, writing fails, which ends a long answer early.
        let mut output = [0; 4096];
        let mut room = &mut output[..];
        let outcome = problem.answer(&input, &Limits::default(), &mut room);
        let refused = matches!(outcome, Err(JudgeError::Input(_)));
        prop_assert!(!refused || room.len() == 4096, "an error came after some output");
    }
}
