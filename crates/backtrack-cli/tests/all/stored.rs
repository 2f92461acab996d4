//! Files that users stored with a release give the answers that it gave. Never edit one of them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files::run_in;

fn version_1() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1")
}

#[test]
fn inputs_and_histories_of_version_1_are_read() {
    for (line, answer) in [
        ("picnic count friends.csv", "2\n"),
        ("picnic count matrix.csv", "2\n"),
        ("picnic solve weights.csv --weights", "Ann & Bo, Cy & Di\n3.5\n"),
        ("picnic count roster-with-a-doubt.txt --everyone --as-written", "3\n"),
        ("picnic count roster.txt --everyone --except history.txt", "6\n"),
        ("picnic count roster.txt --everyone --except history.csv", "6\n"),
        ("picnic count roster.txt --everyone --except gifts.txt", "5\n"),
        ("board-cover count board.txt --pieces pieces.txt", "17\n"),
        ("clock-sync lights lights.txt", "9\n111\n111\n111\n"),
        ("clock-sync solve clocks.txt --wiring wiring.txt", "2\n1 1\n"),
        ("boggle list letters.txt --dictionary words.txt", "quit\nquite\ntie\n"),
        ("boggle sample --size 2x2 --dice dice.txt --seed 1", "Qu B/CA\n"),
        ("combination count --items amounts.txt --sum 20", "2\n"),
    ] {
        assert_eq!(run_in(&version_1(), line).as_deref(), Ok(answer), "{line}");
    }
}

#[test]
fn a_saved_judge_case_of_version_1_is_read() {
    let saved = fs::read_to_string(version_1().join("algospot-picnic-1.out")).unwrap();
    assert_eq!(run_in(&version_1(), "judge answer picnic algospot-picnic-1.in"), Ok(saved));
}
