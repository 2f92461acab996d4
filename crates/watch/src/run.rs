//! Builds a source with its recorder, and listens to it while it runs.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::time::Duration;

use backtracking_core::{LimitError, Limits, Steps, Trace};
use runner::{Budget, BuildError, Ending, Language, MEGABYTE, Program, RunError, Trust};

use crate::calls::{Calls, Event};
use crate::rewrite::rewritten;

/// The most steps that can be shown. The recorders keep so many in order with the printed text.
pub const MOST_STEPS: usize = 10_000;

/// The program that runs a Python source and records its calls: `recorder.py SCRIPT [FUNCTION]`.
pub const PYTHON_RECORDER: &str = include_str!("../recorders/recorder.py");

/// A deeper recursion is stopped, and counts as one that has no end.
const DEEPEST: usize = 200_000;

/// Python and Java both start a report so, and may still end with status 0.
pub(crate) const IN_A_THREAD: &str = "Exception in thread";

/// What to watch.
#[derive(Debug)]
pub struct Options<'a> {
    /// One function, or else all that are recursive.
    pub function: Option<&'a str>,
    /// How many steps to keep.
    pub most_steps: usize,
    /// The program's time on a processor.
    pub time_limit: Duration,
    /// Whether it is confined.
    pub trust: Trust,
}

/// Why a source cannot be watched.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each is told by its own words")]
pub enum WatchError {
    #[error(transparent)]
    Run(#[from] RunError),
    #[error("{} is no C, C++, Java or Python source (.c, .cpp, .java, .py)", .0.display())]
    OtherLanguage(PathBuf),
    #[error("no function in {} calls itself; --function NAME shows the calls of any other", .0.display())]
    NoRecursion(PathBuf),
    #[error("{} has no function `{}`", .0.display(), .1)]
    NoSuchFunction(PathBuf, String),
    #[error("{} compiles, but not with the recorder in it:\n{}", .0.display(), .1.trim_end())]
    Unrecordable(PathBuf, String),
}

/// One run of a program.
#[derive(Debug)]
pub struct Watched {
    /// Its source.
    pub source: String,
    /// Its calls.
    pub calls: Calls,
    /// How it ended.
    pub ending: Ending,
    pub(crate) errors: String,
    pub(crate) lacks_detail: bool,
}

impl Watched {
    /// A run that has ended so, with these `errors`. It is `None` if it had nothing to watch.
    pub fn of(source: String, mut calls: Calls, ending: Ending, errors: String) -> Option<Self> {
        calls.end_line();
        let says = |words| errors.contains(words);
        let overflowed =
            says(IN_A_THREAD) && (says("RecursionError") || says("StackOverflowError"));
        let ending = if overflowed { Ending::StackOverflow } else { ending };
        let is_empty = calls.functions.is_empty() && ending == Ending::Finished;
        (!is_empty).then_some(Self { source, calls, ending, errors, lacks_detail: false })
    }

    /// Its steps, each marked with its line.
    ///
    /// # Errors
    /// Never, since no limit is set.
    pub fn trace(&self) -> Result<Trace, LimitError> {
        let Calls { events, is_cut, .. } = &self.calls;
        // A trace is cut if it is offered one step more than it has room for.
        let offered = || events.iter().chain(events.last().filter(|_| *is_cut));
        let steps = Steps::new(|recorder| {
            for Event { kind, depth, line, text } in offered() {
                recorder.step(*kind, *depth, || (text.clone(), vec![*line]));
            }
            Ok(())
        });
        steps.trace(events.len(), &Limits::none())
    }

    /// Whether it ran to its end, so that the counts are totals.
    pub fn is_whole(&self) -> bool {
        self.ending == Ending::Finished
    }
}

/// Runs the source in `file` on `input`. If `limits` has a deadline, that too only ends the run.
///
/// # Errors
/// If it does not compile or has nothing to watch, or the work is cancelled.
pub fn watch(
    file: &Path,
    input: &str,
    options: &Options<'_>,
    limits: &Limits,
) -> Result<Watched, WatchError> {
    let language = Language::of(file)
        .filter(|&it| it != Language::Rust)
        .ok_or_else(|| WatchError::OtherLanguage(file.into()))?;
    let bytes =
        std::fs::read(file).map_err(|error| RunError::from(BuildError::unusable(file)(error)))?;
    let source = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
    let nothing_to_watch = || match options.function {
        Some(name) => WatchError::NoSuchFunction(file.into(), name.to_owned()),
        None => WatchError::NoRecursion(file.into()),
    };
    let (mut calls, mut lacks_detail) = (Calls::new(options.most_steps), false);
    // The compiler's complaints are clearest about the source as it is.
    let as_it_is = || Program::from_file(file, options.trust, limits);
    let build = |text: &str| Program::in_place_of(file, text, options.trust, limits);
    let full_path = std::path::absolute(file).map_err(RunError::from)?;
    let mut arguments = Vec::new();
    let program = if language == Language::Python {
        as_it_is()?;
        arguments.push(full_path.as_os_str());
        arguments.extend(options.function.map(OsStr::new));
        build(PYTHON_RECORDER)?
    } else {
        let marked =
            |detail| rewritten(&source, language == Language::Java, options.function, detail);
        let with_recorder = |text| match language {
            Language::Java => format!("{text}\n{}", include_str!("../recorders/Recorder.java")),
            _ => format!("{}#line 1\n{text}", include_str!("../recorders/recorder.h")),
        };
        let text;
        (text, calls.functions) = marked(true);
        if calls.functions.is_empty() {
            as_it_is()?;
            return Err(nothing_to_watch());
        }
        let mut built = build(&with_recorder(text));
        if let Err(RunError::Build(BuildError::Rejected { .. })) = built {
            as_it_is()?;
            lacks_detail = true;
            built = build(&with_recorder(marked(false).0));
        }
        if let Err(RunError::Build(BuildError::Rejected { message, .. })) = built {
            return Err(WatchError::Unrecordable(file.into(), message));
        }
        built?
    };

    let budget = Budget {
        cpu_time: options.time_limit,
        memory: 1024 * MEGABYTE,
        stack: 512 * MEGABYTE,
        output_bytes: 0,
    };
    // The run has limits of its own, by which it is stopped when we have seen enough.
    let (own_limits, (sender, output)) = (&Limits::none(), sync_channel(16));
    let program = program.with_listener(sender);
    let (run, stopped) = std::thread::scope(|scope| {
        let running = scope.spawn(move || program.run(&arguments, input, budget, own_limits));
        let stopped = loop {
            match (output.recv_timeout(Duration::from_millis(20)), limits.check()) {
                (_, Err(LimitError::Time)) => break Ok(Some(Ending::TimedOut)),
                (_, Err(limit)) => break Err(RunError::from(limit)),
                _ if calls.deepest > DEEPEST => break Ok(Some(Ending::StackOverflow)),
                (Ok(bytes), _) => calls.feed(&bytes),
                (Err(RecvTimeoutError::Timeout), _) => {}
                (Err(RecvTimeoutError::Disconnected), _) => break Ok(None),
            }
        };
        own_limits.cancel();
        drop(output);
        (running.join().expect("a run does not panic"), stopped)
    });
    let (ending, errors) = match stopped? {
        Some(ending) => (ending, String::new()),
        None => run.map(|run| (run.ending, run.errors))?,
    };
    let watched = Watched::of(source, calls, ending, errors).ok_or_else(nothing_to_watch)?;
    Ok(Watched { lacks_detail, ..watched })
}
