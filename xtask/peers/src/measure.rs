//! Timing on a noisy machine: the two sides take turns, and each one's best run counts.

use std::fmt::{Debug, Display};
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const LEAST_TIME: Duration = Duration::from_secs(6);
const LEAST_ROUNDS: usize = 3;

pub fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let answer = black_box(work());
    (started.elapsed(), answer)
}

pub fn compare<T: PartialEq + Debug>(
    work: &str,
    peer: &str,
    target: f64,
    mut ours: impl FnMut() -> T,
    mut theirs: impl FnMut() -> T,
) {
    let [ours, theirs] = best_times(work, LEAST_TIME, &mut ours, &mut theirs);
    print_ratio(work, ours, peer, theirs, target);
}

/// Each side's best run. Panics if the two sides disagree.
pub fn best_times<T: PartialEq + Debug>(
    work: &str,
    least_time: Duration,
    ours: &mut dyn FnMut() -> T,
    theirs: &mut dyn FnMut() -> T,
) -> [Duration; 2] {
    let (started, mut best, mut rounds) = (Instant::now(), [Duration::MAX; 2], 0);
    while rounds < LEAST_ROUNDS || started.elapsed() < least_time {
        let runs = [timed(&mut *ours), timed(&mut *theirs)];
        assert!(
            runs[0].1 == runs[1].1,
            "{work}: the peer disagrees: {:.200?}",
            format!("{runs:?}")
        );
        (best, rounds) = ([best[0].min(runs[0].0), best[1].min(runs[1].0)], rounds + 1);
    }
    best
}

/// A target of 0 is none.
pub fn print_ratio(work: &str, ours: Duration, peer: &str, theirs: Duration, target: f64) {
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    let target = if target == 0.0 {
        String::new()
    } else {
        judged(format!("{target:.2}").trim_end_matches('0').trim_end_matches('.'), ratio >= target)
    };
    println!(
        "| {work} | {ours:.1?} | {peer} | {theirs:.1?} | {ratio:.*} | {target} |",
        if ratio < 100.0 { 2 } else { 0 }
    );
}

pub fn judged(target: &str, met: bool) -> String {
    format!("{target}{}", if met { "" } else { ", **missed**" })
}

pub fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> impl Fn() -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads start");
    move || pool.install(&work)
}

pub fn two_threads<T: PartialEq + Debug + Send>(
    work: &str,
    target: f64,
    run: impl Fn() -> T + Sync,
) {
    compare(
        &format!("{work}, two threads"),
        "one thread",
        target,
        on_threads(2, &run),
        on_threads(1, &run),
    );
}

pub fn backtrack(arguments: &str) -> Command {
    let mut command =
        Command::new(std::env::var_os("BACKTRACK").expect("run this through `cargo xtask bench`"));
    command.args(arguments.split(' '));
    command
}

pub fn child(arguments: &[&str]) -> Command {
    let mut command = Command::new(std::env::current_exe().expect("this program has a path"));
    command.arg("--child").args(arguments);
    command
}

/// Prints the seconds, the peak memory in MB where the system tells it, and the answer.
pub fn as_child<T: Display + Send>(work: impl Fn() -> T + Sync) {
    let (time, answer) = timed(on_threads(1, work));
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
    });
    println!("{} {} {answer}", time.as_secs_f64(), peak.unwrap_or(f64::NAN) / 1024.0);
}

/// Runs [`as_child`] work, prints its time and memory, and returns its answer.
pub fn with_memory(work: &str, arguments: &[&str], most_megabytes: f64) -> String {
    let output = String::from_utf8(child(arguments).output().expect("the child starts").stdout)
        .expect("it prints text");
    let [seconds, peak, answer] = output.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{work} failed")
    };
    let [seconds, peak] = [seconds, peak].map(|number| number.parse::<f64>().expect("a number"));
    let target = judged(&format!("{most_megabytes} MB"), peak <= most_megabytes);
    println!(
        "| {work} | {:.1?}, {peak:.0} MB | | | | {target} |",
        Duration::from_secs_f64(seconds)
    );
    answer.to_owned()
}

/// Runs a script of `python/`, which prints its seconds and then its answer, if its peer is installed.
pub fn python(script: &str, module: &str, input: &str) -> Option<(Duration, String)> {
    let interpreter = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let probe = Command::new(&interpreter).args(["-c", &format!("import {module}")]).output();
    if !probe.is_ok_and(|probe| probe.status.success()) {
        println!(
            "| {module} is not installed, so it was not run; see docs/benchmarks.md | | | | | |"
        );
        return None;
    }
    let mut command = Command::new(interpreter);
    command
        .arg(format!("{}/python/{script}", env!("CARGO_MANIFEST_DIR")))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut process = command
        .env("NUMBA_NUM_THREADS", "1")
        .env("OMP_NUM_THREADS", "1")
        .spawn()
        .expect("Python starts");
    process
        .stdin
        .take()
        .expect("it has a pipe")
        .write_all(input.as_bytes())
        .expect("it reads its input");
    let output = String::from_utf8(process.wait_with_output().expect("it ends").stdout)
        .expect("it prints text");
    let (seconds, answer) = output.trim().split_once(' ').expect("it prints a time and an answer");
    Some((Duration::from_secs_f64(seconds.parse().expect("a number")), answer.to_owned()))
}
