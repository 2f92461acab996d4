//! What the judge adds to each run of a program.

use std::fs::{self, File};
use std::process::Command;

use crate::measure::{LEAST_TIME, backtrack, best_times, print_ratio, read};

/// The cell's number in Z order, for boj-1074.
const Z_ORDER: &str = r#"#include <stdio.h>
int main() {
    int n, row, column, z = 0;
    scanf("%d %d %d", &n, &row, &column);
    while (n--) z = 4 * z + 2 * (row >> n & 1) + (column >> n & 1);
    printf("%d\n", z);
}"#;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let [source, program, input] = ["z.c", "z", "input"].map(|name| folder.path().join(name));
    fs::write(&source, Z_ORDER).unwrap();
    fs::write(&input, "2 3 1\n").unwrap();
    read(Command::new("gcc").args(["-O2", "-w", "-o"]).args([&program, &source]));

    // The judge's side also compiles the source, confines each run, makes each input, and works out
    // and compares its answer.
    let mut with_judge = || {
        let report = read(backtrack("judge test boj-1074 --cases 500").arg(&source));
        assert!(report.ends_with("AC\n"), "{report}");
        report.split(' ').next().unwrap().parse::<usize>().unwrap()
    };
    let runs = with_judge();
    let prints_11 =
        |_: &usize| read(Command::new(&program).stdin(File::open(&input).unwrap())) == "11\n";
    let work = format!("`judge test` of a C source, confined, on {runs} inputs");
    let [ours, bare] =
        best_times(&work, LEAST_TIME, &mut with_judge, &mut || (0..runs).filter(prints_11).count());
    let added = 1000.0 * ours.saturating_sub(bare).as_secs_f64() / runs as f64;
    let work = format!("{work}: {added:.2} ms more a run");
    print_ratio(&work, ours, "only starting it as often", bare);
}
