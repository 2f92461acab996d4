//! The playground's module under node, against the native command.

use std::ffi::OsStr;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::measure::{LEAST_TIME, backtrack, print_ratio, read, time_and_answer, timed};

const TILINGS: &str = "9356";
const JOBS_A_PROCESS: usize = 5;

pub fn run() {
    let Some(folder) = std::env::var_os("PLAYGROUND") else {
        println!("| `playground` needs the WebAssembly target, so it runs only if named | | | | |");
        return;
    };
    let (started, mut rounds) = (Instant::now(), Vec::new());
    while started.elapsed() < 2 * LEAST_TIME {
        // The engine optimises a module while it runs, so a new worker's first job is the slowest.
        let times = in_module(&folder);
        let later = *times[1..].iter().min().unwrap();
        rounds.push([times[0], later, (0..JOBS_A_PROCESS).map(|_| natively()).min().unwrap()]);
    }
    let best = |side: usize| rounds.iter().map(|round| round[side]).min().unwrap();
    for (side, job) in ["the module's first job", "a later job"].into_iter().enumerate() {
        let work = format!("count the pentomino tilings of 6 by 10, as {job}");
        print_ratio(&work, best(side), "the native command", best(2));
    }
}

fn natively() -> Duration {
    let words = "board-cover count --size 6x10 --pieces pentominoes --once --threads 1";
    let (time, output) = timed(|| read(&mut backtrack(words)));
    assert_eq!(output.trim(), TILINGS);
    time
}

fn in_module(folder: &OsStr) -> Vec<Duration> {
    let board = r"..........\n".repeat(6);
    let input = format!(r#"{{"board": "{board}", "pieces": "pentominoes", "once": true}}"#);
    let job = format!(r#"{{"problem": "board-cover", "verb": "count", "input": {input}}}"#);
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../wasm/time.mjs")).arg(folder);
    let output = read(node.args([job, JOBS_A_PROCESS.to_string()]));
    let (times, answers): (_, Vec<_>) = output.lines().map(time_and_answer).unzip();
    assert_eq!(answers, [TILINGS; JOBS_A_PROCESS]);
    times
}
