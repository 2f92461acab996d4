//! Runs a program that may do anything: ignore its input, flood its output, hang, or leave children.

mod capture;
mod family;
mod folder;
mod group;
mod input;
mod procfs;
mod stack;
mod usage;

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use backtracking_core::Limits;
use capture::Capture;
use family::Family;
use input::InputFile;
pub use usage::Usage;

use crate::budget::{Budget, Ending, MOST_FILE_BYTES, MOST_PROCESSES};
use crate::error::RunError;
use crate::launch::Launch;

/// How much is kept of the start of standard error, and of its end, where a crash is reported.
const ERROR_BYTES: [usize; 2] = [16 << 10, 48 << 10];

/// How often the whole family and its folder are looked at. Most runs are over before that.
const SURVEY_EVERY: Duration = Duration::from_millis(20);

/// What one run of a program left behind.
#[derive(Debug, Default)]
pub struct Execution {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: String,
    /// Its standard error, or the start and the end of that.
    pub errors: String,
    /// What it used.
    pub usage: Usage,
    /// There was an input, and the program never touched it.
    pub ignored_input: bool,
}

/// Runs a program on `input` until it ends or has spent its budget. Unless it is the user's own
/// command, it works in a new folder.
pub(crate) fn run(
    launch: &Launch,
    input: &str,
    budget: Budget,
    limits: &Limits,
) -> Result<Execution, RunError> {
    let folder = launch.trust.map(|_| tempfile::tempdir()).transpose()?;
    run_in(folder.as_ref().map(|folder| folder.path()), launch, input, budget, limits)
}

/// Like [`run`], where the caller wants what is left in the `folder`.
pub(crate) fn run_in(
    folder: Option<&Path>,
    launch: &Launch,
    input: &str,
    budget: Budget,
    limits: &Limits,
) -> Result<Execution, RunError> {
    let input = InputFile::new(input)?;
    let mut family =
        stack::with_size(budget.stack, || Family::start(launch, folder, input.file(), budget))?;
    // Each pipe has its own thread, so the program never waits on one while we wait on another.
    let (output, errors) = family.pipes();
    let output = Capture::start(output, [budget.output_bytes + 1, 0], launch.listener.clone());
    let errors = Capture::start(errors, ERROR_BYTES, None);
    let is_full =
        |more: u64| folder.is_some_and(|it| folder::bytes_in(it) + more >= MOST_FILE_BYTES);
    let started = Instant::now();
    let mut surveyed = started;
    let ending = loop {
        limits.check()?;
        if surveyed.elapsed() >= SURVEY_EVERY {
            let survey = family.survey(std::mem::replace(&mut surveyed, Instant::now()).elapsed());
            if folder.is_some() && survey.processes > MOST_PROCESSES {
                break Ending::Swarmed;
            } else if is_full(survey.deleted_bytes) {
                break Ending::FilledItsFolder;
            }
        }
        let (status, usage) = (family.poll()?, family.usage);
        match status {
            _ if usage.cpu_time > budget.cpu_time => break Ending::TimedOut,
            _ if usage.memory > budget.memory => break Ending::OutOfMemory,
            Some(status) if status.success() => break Ending::Finished,
            Some(status) => break Ending::Crashed(status),
            None if output.len() > budget.output_bytes => break Ending::Flooded,
            None if usage.idle_time > budget.idle_time() => break Ending::Idled,
            // A short run is noticed at once, and a long one is left in peace.
            None => thread::sleep((started.elapsed() / 8).min(Duration::from_millis(5))),
        }
    };
    // Ending every process closes the pipes, which lets their readers finish.
    family.end();
    let output = output.finish();
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    Ok(Execution {
        ending: match ending {
            _ if output.len() > budget.output_bytes => Ending::Flooded,
            _ if is_full(0) => Ending::FilledItsFolder,
            ending => ending,
        },
        output: text(output),
        errors: text(errors.finish()),
        usage: family.usage,
        ignored_input: input.was_ignored(),
    })
}
