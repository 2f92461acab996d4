//! The Python and Java functions give the libraries' answers. This needs `python3` and a JDK.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use backtracking_core::Random;
use itertools::Itertools;
use pictures::listings::Problem;

use crate::cases::random_case;

const CASES_OF_EACH: usize = 300;

#[test]
#[ignore = "slow"]
fn python_agrees_with_the_libraries() {
    let mut python = Command::new("python3");
    python.arg("-B").arg(in_crate("tests/listings/drivers/driver.py"));
    compare(python.env("PYTHONPATH", in_crate("listings/python")));
}

#[test]
#[ignore = "slow"]
fn java_agrees_with_the_libraries() {
    let classes = tempfile::tempdir().unwrap();
    let mut javac = Command::new("javac");
    javac.arg("-d").arg(classes.path()).arg("-sourcepath").arg(in_crate("listings/java"));
    run(javac.arg(in_crate("tests/listings/drivers/Driver.java")));
    compare(Command::new("java").arg("-cp").arg(classes.path()).arg("Driver"));
}

fn compare(driver: &mut Command) {
    let mut random = Random::new(1);
    let problems = Problem::ALL.into_iter().cycle().take(CASES_OF_EACH * Problem::ALL.len());
    let cases = problems.map(|problem| random_case(problem, &mut random)).collect_vec();
    for problem in Problem::ALL {
        let answers = cases.iter().filter(|case| case.problem == problem).map(|case| &case.answer);
        let commonest = answers.counts().into_values().max().unwrap();
        assert!(commonest < CASES_OF_EACH * 3 / 4, "{problem:?} has too few different answers");
    }

    let input = tempfile::NamedTempFile::new().unwrap();
    let mut lines = cases.iter().map(|case| format!("{} {}", name(case.problem), case.input));
    fs::write(&input, lines.join("\n")).unwrap();
    let output = run(driver.stdin(File::open(&input).unwrap()));
    for (case, answer) in cases.iter().zip_eq(output.lines()) {
        assert_eq!(answer, case.answer, "{} {}", name(case.problem), case.input);
    }
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A problem's name in the command.
fn name(problem: pictures::listings::Problem) -> String {
    serde_json::to_value(problem).unwrap().as_str().unwrap().to_owned()
}
