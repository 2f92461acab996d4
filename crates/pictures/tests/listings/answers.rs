//! In each language, the listings give the libraries' answers, and make the calls that are played.
//! This needs `python3`, a JDK and `g++`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use backtracking_core::Random;
use itertools::Itertools;
use pictures::listings::Problem;
use tempfile::TempDir;

use crate::cases::random_case;

const CASES_OF_EACH: usize = 300;

#[test]
#[ignore = "slow"]
fn python_agrees_with_the_libraries() {
    let folder = counting(listings("python"), "driver.py", "__import__('__main__').count_call()");
    compare(Command::new("python3").arg("driver.py").current_dir(&folder));
}

#[test]
#[ignore = "slow"]
fn java_agrees_with_the_libraries() {
    let folder = counting(listings("java"), "Driver.java", "Driver.calls++;");
    run(Command::new("javac").arg("Driver.java").current_dir(&folder));
    compare(Command::new("java").arg("Driver").current_dir(&folder));
}

#[test]
#[ignore = "slow"]
fn cpp_agrees_with_the_libraries() {
    let folder = counting(listings("cpp"), "driver.cpp", "calls++;");
    run(Command::new("g++").args(["-std=c++20", "driver.cpp"]).current_dir(&folder));
    compare(&mut Command::new(folder.path().join("a.out")));
}

#[test]
#[ignore = "slow"]
fn rust_agrees_with_the_libraries() {
    let sources = [
        ("hanoi.rs", hanoi::TEXTBOOK_SOURCE),
        ("permutation.rs", permutation::TEXTBOOK_SOURCE),
        ("combination.rs", combination::TEXTBOOK_SOURCE),
        ("boggle.rs", boggle::TEXTBOOK_SOURCE),
        ("picnic.rs", picnic::TEXTBOOK_SOURCE),
        ("board_cover.rs", board_cover::TEXTBOOK_SOURCE),
        ("clock_sync.rs", clock_sync::TEXTBOOK_SOURCE),
    ];
    let sources = sources.map(|(name, text)| (name.into(), text.to_owned())).into();
    let folder = counting(sources, "driver.rs", "crate::count_call();");
    run(Command::new("rustc").args(["--edition=2024", "driver.rs"]).current_dir(&folder));
    compare(&mut Command::new(folder.path().join("driver")));
}

fn listings(language: &str) -> Vec<(PathBuf, String)> {
    let files = in_crate("listings").join(language).read_dir().unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name().into(), fs::read_to_string(file.path()).unwrap())).collect()
}

/// A folder with a driver, and listings that run `statement` in each call, before its base case.
fn counting(listings: Vec<(PathBuf, String)>, driver: &str, statement: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in listings {
        let comment = text.lines().filter(|line| line.contains("Base case:")).exactly_one();
        let comment = comment.expect("one base case");
        let margin = &comment[..comment.len() - comment.trim_start().len()];
        let counted = text.replace(comment, &format!("{margin}{statement}\n{comment}"));
        fs::write(folder.path().join(name), counted).unwrap();
    }
    fs::copy(in_crate("tests/listings/drivers").join(driver), folder.path().join(driver)).unwrap();
    folder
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
        let expected = format!("{} in {} calls", case.answer, case.calls);
        assert_eq!(answer, expected, "{} {}", name(case.problem), case.input);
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
