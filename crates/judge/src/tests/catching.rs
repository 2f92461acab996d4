//! What it means for the judge to catch a mistake.

use proptest::prelude::ProptestConfig;
use runner::Execution;

use super::reader::Reader;
use crate::engine::tester::{Tester, test_all};
use crate::problems::dice::Dice;
use crate::{JudgeError, Limits, Options, Problem, Verdict};

/// `solution` as a program that the judge can run, with its flag set to `wrong`.
fn program(
    solution: impl Fn(&mut Reader<'_>, bool) -> String,
    wrong: bool,
) -> impl Fn(&str, usize) -> Result<Execution, JudgeError> {
    move |input, _| {
        Ok(Execution { output: solution(&mut Reader::new(input), wrong), ..Execution::default() })
    }
}

/// Asserts that the judge catches a mistake under every seed and shrinks the input to `most_bytes`,
/// and that the mistake alone is to blame. `solution` makes it when its flag is set.
pub(super) fn assert_caught(
    id: &str,
    most_bytes: usize,
    solution: impl Fn(&mut Reader<'_>, bool) -> String,
) {
    let problem = Problem::find(id).unwrap();
    let (format, limits) = (problem.format, Limits::default());
    let test = |wrong: bool, options: Options| {
        let tester = Tester::new(problem, &options, &limits, program(&solution, wrong));
        test_all(vec![tester]).unwrap().remove(0)
    };
    let test_on = |input: String, wrong: bool| {
        test(wrong, Options { input: Some(input), ..Options::default() })
    };
    // A quick run tries few seeds, as it tries few cases of a property.
    let seeds = (ProptestConfig::default().cases / 16).clamp(1, 12);
    for seed in 0..seeds.into() {
        let report = test(true, Options { seed, ..Options::default() });
        let failure = report.failure.expect("the mistake was not caught");

        // The edge cases catch most mistakes, so the random inputs and the shrinker get their own turn.
        let mut dice = Dice::new(seed, 75);
        let caught = (0..60).find_map(|_| test_on(format.generate(&mut dice), true).failure);
        let options = Options::default();
        let mut tester = Tester::new(problem, &options, &limits, program(&solution, true));
        let shrunk = tester.shrink(caught.expect("no random input caught it")).unwrap();

        for (input, most_bytes) in [(failure.input, most_bytes), (shrunk.input, 3 * most_bytes)] {
            assert!(input.len() <= most_bytes, "too long to work by hand:\n{input}");
            assert!(format.is_valid(&input), "past the judge's limits:\n{input}");
            assert_eq!(test_on(input, false).verdict(), Verdict::Accepted);
        }
    }
}

/// Asserts that the judge catches a mistake with no random input, and that it alone is to blame.
pub(super) fn assert_caught_without_luck(
    id: &str,
    solution: impl Fn(&mut Reader<'_>, bool) -> String,
) {
    let problem = Problem::find(id).unwrap();
    let limits = Limits::default();
    let test = |wrong: bool, input: Option<String>| {
        let options = Options { cases: 0, input, ..Options::default() };
        let tester = Tester::new(problem, &options, &limits, program(&solution, wrong));
        test_all(vec![tester]).unwrap().remove(0)
    };
    let failure = test(true, None).failure.expect("the mistake was not caught");
    assert_eq!(test(false, Some(failure.input)).verdict(), Verdict::Accepted);
}
