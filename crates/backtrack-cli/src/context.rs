//! What every verb works with: its limits, and where its results go.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use backtracking_core::{LimitError, Limits};
use puzzle_input::Decoder;
use requests::{Answer, Format, Listener, Note, Request, Text};
use same_file::Handle;
use serde_json::Value;

use crate::arguments::Common;
use crate::error::{Error, Result, tell};
use crate::input::Stream;
use crate::output::{Output, exit_between_lines};
use crate::progress::Progress;
use crate::{advice, colour, files};

pub(crate) struct Context {
    pub(crate) limits: Limits,
    pub(crate) json: bool,
    as_written: bool,
    pub(crate) encoding: Option<String>,
    /// Whether standard output is a terminal that wants colour, and so gets pictures.
    coloured: bool,
    output: Output,
    flushed: Instant,
    progress: Progress,
    drawing: Option<Drawing>,
}

/// A file that was asked for. It is written last, so that a run that fails leaves it as it was.
struct Drawing {
    path: PathBuf,
    content: Option<String>,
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
        let output = Output::new(common.timeout.is_some());
        let wants_colour =
            anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        Ok(Self {
            progress: Progress::watch(&limits),
            limits,
            json: common.json,
            as_written: common.as_written,
            encoding: common.encoding.clone(),
            coloured: output.is_terminal() && wants_colour,
            output,
            flushed: Instant::now(),
            drawing: None,
        })
    }

    pub(crate) fn output(&mut self) -> &mut Output {
        if self.output.is_terminal() {
            self.progress.stop();
        }
        &mut self.output
    }

    pub(crate) fn continue_file(&mut self, histories: &[PathBuf]) {
        self.output.continue_file(histories);
    }

    /// Prints a result as a line of text, or of JSON.
    pub(crate) fn print(&mut self, text: impl Display, value: impl FnOnce() -> Value) -> Result {
        let json = self.json;
        if json {
            writeln!(self.output(), "{}", value())
        } else {
            writeln!(self.output(), "{text}")
        }?;
        Ok(self.flush_if_due()?)
    }

    /// Results that come slowly should not wait for a full buffer.
    fn flush_if_due(&mut self) -> io::Result<()> {
        if self.flushed.elapsed() > Duration::from_millis(50) { self.flush() } else { Ok(()) }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.flushed = Instant::now();
        self.output.flush()
    }

    pub(crate) fn remark(&self, message: &str) {
        self.progress.suspend(|| tell("note", AnsiColor::Cyan, message));
    }

    /// Has the first answer that can be drawn go to `path` too, if there is one.
    pub(crate) fn draw_to(&mut self, path: Option<PathBuf>) -> Result {
        if let Some(path) = path {
            files::check_writable(&path)?;
            self.drawing = Some(Drawing { path, content: None });
        }
        Ok(())
    }

    /// Opens a file, or else standard input. `alternatives` are the other ways to give this input,
    /// for someone who gave none.
    pub(crate) fn open(&self, path: Option<&Path>, alternatives: &str) -> Result<Stream> {
        let decoder = self.encoding.as_deref().and_then(Decoder::for_label).unwrap_or_default();
        self.open_with(path, alternatives, decoder)
    }

    /// This command adds to a history in Unicode, so `--encoding` cannot be meant for one.
    pub(crate) fn read_history(&self, path: &Path) -> Result<Text> {
        self.open_with(Some(path), "a file", Decoder::default())?.whole()
    }

    fn open_with(
        &self,
        path: Option<&Path>,
        alternatives: &str,
        decoder: Decoder,
    ) -> Result<Stream> {
        let path = path.filter(|path| *path != Path::new("-"));
        if let Some(drawing) = &self.drawing
            && let Some(picture) = files::identity(&drawing.path)
            && path.map_or(Handle::stdin().ok(), files::identity) == Some(picture)
        {
            return Err(Error::Invalid(format!(
                "cannot write {}: it is an input, and the picture would replace it",
                drawing.path.display()
            )));
        }
        Stream::open(path, alternatives, decoder)
    }

    pub(crate) fn read(&self, path: Option<&Path>, alternatives: &str) -> Result<Text> {
        self.open(path, alternatives)?.whole()
    }

    pub(crate) fn read_if_named(
        &self,
        path: Option<&Path>,
        alternatives: &str,
    ) -> Result<Option<Text>> {
        path.map(|path| self.read(Some(path), alternatives)).transpose()
    }

    /// Reads the main input of a problem.
    pub(crate) fn read_puzzle(&self, path: Option<&Path>, alternatives: &str) -> Result<Text> {
        let text = self.read(path, alternatives)?;
        self.point_to_judge(&text, advice::has_cases)?;
        Ok(text)
    }

    /// Refuses `text` if it is the input of one of the judge's problems that `fits`.
    pub(crate) fn point_to_judge(&self, text: &Text, fits: fn(&str) -> bool) -> Result {
        let pointer = advice::judge_pointer(text, fits).filter(|_| !self.as_written);
        pointer.map_or(Ok(()), |pointer| Err(Error::Invalid(pointer)))
    }

    /// Prints all that comes of a request.
    pub(crate) fn ask(&mut self, request: &Request) -> Result {
        request.answer(&self.limits.clone(), self)?;
        if let Some(Drawing { path, content: None, .. }) = &self.drawing {
            self.remark(&format!(
                "there is nothing to draw, so {} was not written",
                path.display()
            ));
        }
        Ok(())
    }

    pub(crate) fn finish(mut self, outcome: Result) -> Result {
        self.progress.stop();
        let flushed = self.flush();
        let outcome = outcome.and_then(|()| Ok(flushed?));
        if let Some(Drawing { path, content: Some(content), .. }) = &self.drawing
            && matches!(outcome, Ok(()) | Err(Error::PipeClosed))
        {
            files::write(path, content)?;
        }
        outcome
    }
}

impl Listener for Context {
    fn answer(&mut self, answer: Answer<'_>, limits: &Limits) -> requests::Result {
        if let Some(Drawing { content: content @ None, .. }) = &mut self.drawing {
            *content = match &answer {
                Answer::Explanation(explanation) => Some(explanation.page(limits)?),
                other => other.svg()?,
            };
        }
        match &answer {
            _ if self.json => answer.write(Format::Json, limits, self.output())?,
            // The steps are on the page, so only the closing lines are printed.
            Answer::Explanation(explanation) if self.drawing.is_some() => {
                writeln!(self.output(), "{}", explanation.summary().join("\n"))?;
            }
            _ if self.coloured => colour::write(&answer, limits, self.output())?,
            _ => answer.write(Format::Text, limits, self.output())?,
        }
        Ok(self.flush_if_due()?)
    }

    fn takes_as_written(&self) -> bool {
        self.as_written
    }

    fn before_search(&mut self, things: usize) -> requests::Result {
        if self.drawing.is_some() {
            pictures::check_drawn(things)?;
        }
        Ok(())
    }

    fn note(&mut self, note: Note) {
        if !matches!(note, Note::People { .. }) || io::stderr().is_terminal() {
            self.remark(&advice::note(&note));
        }
    }
}

/// Searches stop by themselves. This ends what cannot, such as a read from a silent pipe or one
/// huge multiplication.
fn enforce(timeout: Duration) {
    const GRACE: Duration = Duration::from_millis(700);
    std::thread::sleep(timeout.saturating_add(GRACE));
    let error = Error::Limit(LimitError::Time);
    exit_between_lines(error.status(), || _ = error.report());
}
