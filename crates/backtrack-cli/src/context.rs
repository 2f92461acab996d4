//! What every verb works with: its limits, and where its results go.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use backtracking_core::{BigUint, LimitError, Limits};
use serde_json::{Value, json};

use crate::arguments::Common;
use crate::error::{Error, Result, tell};
use crate::files;
use crate::progress::Progress;

pub(crate) struct Context {
    pub(crate) limits: Limits,
    pub(crate) json: bool,
    /// Whether standard output is a terminal that wants colour, and so gets pictures.
    pub(crate) pictures: bool,
    is_terminal: bool,
    output: BufWriter<StdoutLock<'static>>,
    flushed: Instant,
    progress: Progress,
    /// Files are written last, so that a run that fails leaves them as they were.
    pending_files: Vec<(PathBuf, String)>,
}

impl Context {
    pub(crate) fn new(common: &Common) -> Result<Self> {
        let mut limits = Limits::default().with_memory(common.max_memory);
        if let Some(timeout) = common.timeout {
            limits = limits.with_timeout(timeout);
            std::thread::spawn(move || enforce(timeout));
        }
        if let Some(threads) = common.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
            pool.map_err(|error| {
                Error::Invalid(format!("cannot start {threads} threads: {error}"))
            })?;
        }
        let (stdout, json) = (io::stdout(), common.json);
        let is_terminal = stdout.is_terminal();
        Ok(Self {
            progress: Progress::watch(&limits),
            limits,
            json,
            pictures: is_terminal
                && !json
                && anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never,
            is_terminal,
            output: BufWriter::with_capacity(1 << 16, stdout.lock()),
            flushed: Instant::now(),
            pending_files: Vec::new(),
        })
    }

    pub(crate) fn output(&mut self) -> &mut impl Write {
        if self.is_terminal {
            self.progress.stop();
        }
        &mut self.output
    }

    /// Prints a result as a line of text, or of JSON.
    pub(crate) fn print(&mut self, text: impl Display, value: impl FnOnce() -> Value) -> Result {
        let json = self.json;
        if json {
            writeln!(self.output(), "{}", value())
        } else {
            writeln!(self.output(), "{text}")
        }?;
        // Results that come slowly should not wait for a full buffer.
        if self.flushed.elapsed() > Duration::from_millis(50) {
            self.flush()?;
        }
        Ok(())
    }

    pub(crate) fn print_number(&mut self, name: &str, number: &BigUint) -> Result {
        let digits = number.to_string();
        self.print(&digits, || json!({ name: digits }))
    }

    pub(crate) fn print_none(&mut self) -> Result {
        self.print("none", || Value::Null)
    }

    pub(crate) fn flush(&mut self) -> Result {
        self.flushed = Instant::now();
        Ok(self.output.flush()?)
    }

    pub(crate) fn note(&self, message: &str) {
        self.progress.suspend(|| tell("note", AnsiColor::Cyan, message));
    }

    pub(crate) fn warn(&self, message: &str) {
        self.progress.suspend(|| tell("warning", AnsiColor::Yellow, message));
    }

    /// Writes a file once the run has succeeded, if one was asked for and it is not yet made.
    pub(crate) fn save(
        &mut self,
        path: Option<&Path>,
        content: impl FnOnce() -> std::result::Result<String, LimitError>,
    ) -> Result {
        if let Some(path) = path.filter(|_| self.pending_files.is_empty()) {
            files::check_writable(path)?;
            self.pending_files.push((path.to_owned(), content()?));
        }
        Ok(())
    }

    /// Says so if a picture was asked for and there was no result to draw.
    pub(crate) fn note_if_undrawn(&self, path: Option<&Path>) {
        if let Some(path) = path.filter(|_| self.pending_files.is_empty()) {
            self.note(&format!("there is nothing to draw, so {} was not written", path.display()));
        }
    }

    pub(crate) fn finish(mut self, outcome: Result) -> Result {
        self.progress.stop();
        let flushed = self.flush();
        let outcome = outcome.and(flushed);
        if matches!(outcome, Ok(()) | Err(Error::PipeClosed)) {
            self.pending_files
                .iter()
                .try_for_each(|(path, content)| files::replace(path, content))?;
        }
        outcome
    }
}

/// Searches stop by themselves. This ends what cannot, such as a read from a silent pipe or one
/// huge multiplication.
fn enforce(timeout: Duration) {
    const GRACE: Duration = Duration::from_millis(700);
    std::thread::sleep(timeout.saturating_add(GRACE));
    let error = Error::Limit(LimitError::Time);
    error.report();
    std::process::exit(error.status().into());
}
