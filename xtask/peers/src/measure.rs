//! Timing on a noisy machine: the two sides take turns, and each one's best run counts.

use std::fmt::Debug;
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use itertools::Itertools;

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
    mut ours: impl FnMut() -> T,
    mut theirs: impl FnMut() -> T,
) {
    let [ours, theirs] = best_times(work, LEAST_TIME, &mut ours, &mut theirs);
    print_ratio(work, ours, peer, theirs);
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
        assert!(runs[0].1 == runs[1].1, "{work}: the peer disagrees: {:.200}", format!("{runs:?}"));
        (best, rounds) = ([best[0].min(runs[0].0), best[1].min(runs[1].0)], rounds + 1);
    }
    best
}

/// A time with a space before its unit, such as `48.4 ms`.
pub fn shown(time: Duration) -> String {
    let text = format!("{time:.1?}");
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).expect("a time has a unit"));
    format!("{number} {unit}")
}

pub fn print_ratio(work: &str, ours: Duration, peer: &str, theirs: Duration) {
    let ratio = theirs.div_duration_f64(ours);
    let decimals = if ratio < 100.0 { 2 } else { 0 };
    println!("| {work} | {} | {peer} | {} | {ratio:.decimals$} |", shown(ours), shown(theirs));
}

/// The row of work that has no peer.
pub fn print_alone(work: &str, ours: Duration) {
    println!("| {work} | {} | | | |", shown(ours));
}

pub fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> impl Fn() -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads start");
    move || pool.install(&work)
}

pub fn two_threads<T: PartialEq + Debug + Send>(work: &str, run: impl Fn() -> T + Sync) {
    let work = format!("{work}, two threads");
    compare(&work, "one thread", on_threads(2, &run), on_threads(1, &run));
}

/// What follows each use of an option on the command line.
pub fn option(name: &str) -> impl Iterator<Item = String> {
    env::args().tuple_windows().filter_map(move |(word, value)| (word == name).then_some(value))
}

pub fn backtrack(arguments: &str) -> Command {
    let program = env::var_os("BACKTRACK").expect("run this through `cargo xtask bench`");
    let mut command = Command::new(program);
    command.args(arguments.split(' '));
    command
}

pub fn child(name: &str) -> Command {
    let mut command = Command::new(env::current_exe().expect("this program has a path"));
    command.args(["--child", name]);
    command
}

/// The standard output of a command that must succeed.
pub fn read(command: &mut Command) -> String {
    let output = command.output().expect("the command starts");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("it prints text")
}

/// Work whose peak memory is measured, in a process of its own: its row's name, and what it does.
pub type Job = (&'static str, fn());

pub fn with_memory(jobs: &[Job]) {
    jobs.iter().for_each(|(name, _)| print!("{}", read(&mut child(name))));
}

/// Prints a job's row, with the peak memory where the system tells it.
pub fn as_child((name, work): Job) {
    let (time, ()) = timed(on_threads(1, work));
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
    });
    println!("| {name} | {}, {:.0} MB | | | |", shown(time), peak.unwrap_or(f64::NAN) / 1024.0);
}

/// Splits a line that a script prints into its seconds and its answer.
pub fn time_and_answer(line: &str) -> (Duration, String) {
    let (seconds, answer) = line.trim().split_once(' ').expect("it prints a time and an answer");
    (Duration::from_secs_f64(seconds.parse().expect("a number")), answer.to_owned())
}

/// Runs a script of `python/`, which prints its seconds and then its answer, if its peer is installed.
pub fn python(script: &str, module: &str, input: &str) -> Option<(Duration, String)> {
    let python = || Command::new(env::var_os("PYTHON").unwrap_or("python3".into()));
    let probe = python().args(["-c", &format!("import {module}")]).stderr(Stdio::null()).status();
    if !probe.is_ok_and(|status| status.success()) {
        println!(
            "| {module} is not installed, so it was not run; see docs/benchmarks.md | | | | |"
        );
        return None;
    }
    let file = tempfile::NamedTempFile::new().expect("a file can be made");
    fs::write(&file, input).expect("it can be written");
    let mut command = python();
    command.arg(format!("{}/python/{script}", env!("CARGO_MANIFEST_DIR")));
    command.envs([("NUMBA_NUM_THREADS", "1"), ("OMP_NUM_THREADS", "1")]);
    Some(time_and_answer(&read(command.stdin(file.reopen().expect("it can be read")))))
}
