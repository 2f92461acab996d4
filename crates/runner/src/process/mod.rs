//! Runs a program that may do anything: ignore its input, flood its output, hang, or leave children.

mod capture;
mod family;
mod input;
mod stack;
mod usage;

use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use backtracking_core::Limits;
use capture::Capture;
use family::Family;
use input::InputFile;
pub use usage::Usage;

use crate::error::RunError;

pub const MEGABYTE: u64 = 1 << 20;

const MOST_ERROR_BYTES: usize = 16 << 10;

/// What one run may use.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    pub cpu_time: Duration,
    pub memory: u64,
    pub stack: u64,
    pub output_bytes: usize,
}

impl Budget {
    /// A program that sleeps or waits uses no CPU time, so the clock has to end it.
    fn wall_time(&self) -> Duration {
        self.cpu_time.saturating_mul(3).saturating_add(Duration::from_secs(1))
    }

    /// How a run ends that has used this much, if that is too much.
    fn overspent(&self, usage: Usage) -> Option<Ending> {
        if usage.cpu_time > self.cpu_time {
            Some(Ending::TimedOut)
        } else if usage.memory > self.memory {
            Some(Ending::OutOfMemory)
        } else {
            None
        }
    }
}

/// How a run came to its end.
#[derive(Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    OutOfMemory,
    /// It wrote more output than there was room for.
    Flooded,
}

/// What one run of the program left behind.
#[derive(Default)]
pub struct Execution {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub usage: Usage,
    /// There was an input, and the program never touched it.
    pub ignored_input: bool,
}

/// Runs `command` on `input` until it ends or has spent its budget.
pub fn run(
    command: Command,
    input: &str,
    budget: Budget,
    limits: &Limits,
) -> Result<Execution, RunError> {
    let input = InputFile::new(input).map_err(RunError::Start)?;
    let started = Instant::now();
    let mut family = stack::with_size(budget.stack, || Family::start(command, input.handle()?))
        .map_err(RunError::Start)?;
    // Each pipe has its own thread, so the program never waits on one while we wait on another.
    let (output, errors) = family.pipes();
    let output = Capture::start(output, budget.output_bytes + 1);
    let errors = Capture::start(errors, MOST_ERROR_BYTES);
    let ending = loop {
        limits.check()?;
        let status = family.poll().map_err(RunError::Start)?;
        if let Some(ending) = budget.overspent(family.usage()) {
            break ending;
        }
        match status {
            Some(status) if status.success() => break Ending::Finished,
            Some(status) => break Ending::Crashed(status),
            None if output.len() > budget.output_bytes => break Ending::Flooded,
            None if started.elapsed() > budget.wall_time() => break Ending::TimedOut,
            // A short run is noticed at once, and a long one is left in peace.
            None => thread::sleep((started.elapsed() / 8).min(Duration::from_millis(5))),
        }
    };
    // Ending every process closes the pipes, which lets their readers finish.
    family.end();
    let output = output.finish();
    let ending = if output.len() > budget.output_bytes { Ending::Flooded } else { ending };
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    Ok(Execution {
        ending,
        output: text(output),
        errors: text(errors.finish()),
        usage: family.usage(),
        ignored_input: input.was_ignored(),
    })
}
