//! What every verb works with: its limits, and where its results go.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use backtracking_core::{LimitError, Limits};
use puzzle_input::Decoder;
use requests::picnic::NoteKind::People;
use requests::{Answer, Explanation, Front, Host, Note, Purpose, Reading, Request, Stretch, Text};
use same_file::Handle;
use serde::Serialize;

use crate::arguments::Common;
use crate::error::{Error, Result, framed, tell};
use crate::input::Stream;
use crate::output::{Output, exit_between_lines};
use crate::progress::Progress;
use crate::{files, judge_input};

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
            json: common.of_requests.json,
            as_written: common.of_requests.as_written,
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

    /// Prints a result as a line of text, or of JSON.
    pub(crate) fn print(&mut self, text: impl Display, value: &impl Serialize) -> Result {
        if self.json {
            serde_json::to_writer(self.output(), value).map_err(io::Error::from)?;
            writeln!(self.output())?;
        } else {
            writeln!(self.output(), "{text}")?;
        }
        Ok(self.flush_if_due()?)
    }

    /// Results that come slowly should not wait for a full buffer.
    fn flush_if_due(&mut self) -> requests::Result {
        if self.flushed.elapsed() > Duration::from_millis(50) { self.flush() } else { Ok(()) }
    }

    pub(crate) fn remark(&self, message: &str) {
        self.progress.suspend(|| tell("note", AnsiColor::Cyan, message));
    }

    /// Opens a file, or else standard input.
    fn open(
        &self,
        path: Option<&Path>,
        purpose: Purpose,
        alternatives: &str,
    ) -> requests::Result<Stream> {
        let path = path.filter(|path| *path != Path::new("-"));
        if let Some(drawing) = &self.drawing
            && let Some(picture) = files::identity(&drawing.path)
            && path.map_or(Handle::stdin().ok(), files::identity) == Some(picture)
        {
            return Err(requests::Error::File(format!(
                "cannot write {}: it is an input, and the picture would replace it",
                drawing.path.display()
            )));
        }
        let label = self.encoding.as_deref().filter(|_| purpose != Purpose::History);
        Stream::open(path, alternatives, label.and_then(Decoder::for_label).unwrap_or_default())
    }

    /// Gives the file that was asked for its content.
    pub(crate) fn draw(&mut self, content: String) {
        self.drawing.iter_mut().for_each(|drawing| drawing.content = Some(content.clone()));
    }

    /// Prints all that comes of a request.
    pub(crate) fn ask(&mut self, request: &Request) -> Result {
        request.answer(self)?;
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

impl Host for Context {
    fn common(&self) -> requests::Common {
        requests::Common { json: self.json, as_written: self.as_written }
    }

    fn limits(&self) -> Limits {
        self.limits.clone()
    }

    fn read(
        &self,
        path: Option<&Path>,
        purpose: Purpose,
        alternatives: &str,
    ) -> requests::Result<Text> {
        let text = self.open(path, purpose, alternatives)?.whole()?;
        if !self.as_written {
            judge_input::refuse(&text, purpose)?;
        }
        Ok(text)
    }

    fn read_in_parts(
        &self,
        path: Option<&Path>,
        alternatives: &str,
    ) -> requests::Result<requests::Parts> {
        let mut stream = self.open(path, Purpose::Other, alternatives)?;
        Ok(Box::new(std::iter::from_fn(move || stream.next_lines().transpose())))
    }

    fn has_file(&self, path: &Path) -> bool {
        path.exists() && !path.is_dir()
    }

    fn draw_to(&mut self, path: &Path) -> requests::Result {
        self.drawing = Some(Drawing { path: path.to_owned(), content: None });
        files::check_writable(path)
    }

    fn may_add_to(&mut self, histories: &[PathBuf]) {
        self.output.continue_file(histories);
    }

    fn new_seed(&self) -> u64 {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        self.remark(&format!("using --seed {seed}"));
        seed
    }

    fn before_search(&mut self, reading: Reading<'_>) -> requests::Result {
        if self.drawing.is_some() {
            pictures::check_drawn(reading.scene.things())?;
        }
        Ok(())
    }

    fn answer(&mut self, answer: &dyn Answer) -> requests::Result {
        if let Some(Drawing { content: content @ None, .. }) = &mut self.drawing {
            *content = answer.svg().transpose()?;
        }
        match self.json {
            true => writeln!(self.output(), "{}", answer.json())?,
            false if self.coloured => answer.write_coloured(self.output())?,
            false => answer.write(self.output())?,
        }
        self.flush_if_due()
    }

    fn stretch(&mut self, stretch: &dyn Stretch) -> requests::Result {
        stretch.write(self.json, &self.limits(), self.output())
    }

    fn explanation(&mut self, explanation: &Explanation<'_>) -> requests::Result {
        if let Some(drawing) = &mut self.drawing {
            drawing.content = Some(explanation.page()?);
        }
        match self.json {
            true => explanation.write_json(self.output())?,
            // The steps are on the page, so only the closing lines are printed.
            false if self.drawing.is_some() => {
                writeln!(self.output(), "{}", explanation.summary())?
            }
            false if self.coloured => explanation.write_coloured(self.output())?,
            false => explanation.write(self.output())?,
        }
        self.flush_if_due()
    }

    fn note(&mut self, note: Note) {
        if !matches!(note.kind.get(), Some(People { .. })) || io::stderr().is_terminal() {
            self.remark(&framed(Front::Command.word(&note.kind), note.at.as_ref()));
        }
    }

    fn flush(&mut self) -> requests::Result {
        self.flushed = Instant::now();
        Ok(self.output.flush()?)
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
