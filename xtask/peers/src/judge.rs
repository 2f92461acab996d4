//! What the judge adds to each run of a program.

use std::fs::{self, File};
use std::process::Command;

use crate::measure::{LEAST_TIME, backtrack, best_times, judged};

const MOST_MILLISECONDS: f64 = 5.0;

/// The cell's number in Z order, for boj-1074.
const Z_ORDER: &str = r#"#include <stdio.h>
int main() {
    int n, row, column, z = 0;
    scanf("%d %d %d", &n, &row, &column);
    while (n--) z = 4 * z + 2 * (row >> n & 1) + (column >> n & 1);
    printf("%d\n", z);
}"#;

pub fn run(_: &crate::Options) {
    let folder = tempfile::tempdir().unwrap();
    let [source, program, input] = ["z.c", "z", "input"].map(|name| folder.path().join(name));
    fs::write(&source, Z_ORDER).unwrap();
    fs::write(&input, "2 3 1\n").unwrap();
    let compiled = Command::new("gcc").args(["-O2", "-w", "-o"]).args([&program, &source]).status();
    assert!(compiled.unwrap().success());

    // The judge's side also compiles the source, confines each run, makes each input, and works out
    // and compares its answer.
    let mut with_judge = || {
        let mut command = backtrack("judge test boj-1074 --cases 500");
        let report = String::from_utf8(command.arg(&source).output().unwrap().stdout).unwrap();
        assert!(report.ends_with("AC\n"), "{report}");
        report.split(' ').next().unwrap().parse::<usize>().unwrap()
    };
    let runs = with_judge();
    let prints_11 = |_: &usize| {
        Command::new(&program).stdin(File::open(&input).unwrap()).output().unwrap().stdout
            == b"11\n"
    };
    let work = format!("`judge test` of a C source, confined, on {runs} inputs");
    let [ours, bare] =
        best_times(&work, LEAST_TIME, &mut with_judge, &mut || (0..runs).filter(prints_11).count());
    let added = 1000.0 * ours.saturating_sub(bare).as_secs_f64() / runs as f64;
    let target = judged(&format!("{MOST_MILLISECONDS} ms"), added < MOST_MILLISECONDS);
    println!(
        "| {work}: {added:.2} ms more a run | {ours:.1?} | only starting it as often | {bare:.1?} | {:.2} | {target} |",
        bare.div_duration_f64(ours)
    );
}
