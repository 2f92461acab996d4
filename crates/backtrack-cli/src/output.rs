//! Standard output: buffered, safe for a terminal, and never left in the middle of a line.
//!
//! A time limit may have to end the process while it waits for a slow reader. A pipe takes a small
//! write whole or not at all, so under a time limit every write is a few whole lines. Only a line
//! that is too long for that has to be waited for.

use std::io::{self, IsTerminal, StdoutLock, Write};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::appending::Appending;
use crate::visible::visible;

const BUFFER: usize = 1 << 16;
/// `PIPE_BUF`: the most bytes that a pipe takes whole. POSIX promises 512.
const ATOMIC_WRITE: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

/// Held from the start to the end of a line that takes more than one write.
static LONG_LINE: Mutex<()> = Mutex::new(());
/// Held by whoever is about to end the process, so that no further write starts.
static GATE: Mutex<()> = Mutex::new(());

fn hold(lock: &'static Mutex<()>) -> MutexGuard<'static, ()> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the process from another thread, between two lines.
pub(crate) fn exit_between_lines(status: u8, last_words: impl FnOnce()) -> ! {
    let _closed = hold(&GATE);
    let _no_long_line = hold(&LONG_LINE);
    last_words();
    // A short write that does not wait for a reader, as to a file, is done in this time.
    std::thread::sleep(Duration::from_millis(50));
    std::process::exit(status.into())
}

pub(crate) struct Output {
    stdout: StdoutLock<'static>,
    pending: Vec<u8>,
    is_terminal: bool,
    has_time_limit: bool,
    appending: Option<Appending>,
}

impl Output {
    pub(crate) fn new(has_time_limit: bool) -> Self {
        let stdout = io::stdout().lock();
        Self {
            is_terminal: stdout.is_terminal(),
            stdout,
            pending: Vec::new(),
            has_time_limit,
            appending: None,
        }
    }

    /// If the output is added to a file, which may be one of these `histories`, keeps that readable.
    pub(crate) fn continue_file(&mut self, histories: &[PathBuf]) {
        self.appending = Appending::to_output(histories);
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    fn add(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.pending.len() + bytes.len() < BUFFER {
            self.pending.extend_from_slice(bytes);
            return Ok(());
        }
        let Some(last) = bytes.iter().rposition(|&byte| byte == b'\n') else {
            self.pending.extend_from_slice(bytes);
            return Ok(());
        };
        // Finish the line that is pending. The whole lines after it go out without being copied.
        let first = bytes.iter().position(|&byte| byte == b'\n').unwrap_or(last);
        let whole_from = if self.pending.is_empty() { 0 } else { first + 1 };
        self.pending.extend_from_slice(&bytes[..whole_from]);
        self.flush()?;
        self.send(&bytes[whole_from..=last])?;
        self.pending.extend_from_slice(&bytes[last + 1..]);
        Ok(())
    }

    fn send(&mut self, mut lines: &[u8]) -> io::Result<()> {
        if let Some(appending) = self.appending.as_mut().filter(|_| !lines.is_empty()) {
            // In UTF-16 a line does not end in the byte of a line end, so none may stay in a buffer.
            let _open = hold(&GATE);
            return self
                .stdout
                .write_all(&appending.encode(lines))
                .and_then(|()| self.stdout.flush());
        }
        if !self.has_time_limit {
            return self.stdout.write_all(lines);
        }
        while !lines.is_empty() {
            let is_line_end = |&byte: &u8| byte == b'\n';
            let short = lines[..lines.len().min(ATOMIC_WRITE)].iter().rposition(is_line_end);
            let end = short.or_else(|| lines.iter().position(is_line_end));
            let (now, later) = lines.split_at(end.map_or(lines.len(), |end| end + 1));

            let open = hold(&GATE);
            let _long_line = short.is_none().then(|| hold(&LONG_LINE));
            drop(open);
            self.stdout.write_all(now)?;
            lines = later;
        }
        Ok(())
    }
}

impl requests::Terminal for Output {
    fn write_styled(&mut self, text: &str) -> io::Result<()> {
        self.add(text.as_bytes())
    }
}

/// On a terminal, control characters are spelled out. Anywhere else they keep their bytes.
impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal {
            self.add(visible(&String::from_utf8_lossy(bytes)).as_bytes())?;
        } else {
            self.add(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut pending = std::mem::take(&mut self.pending);
        let sent = self.send(&pending);
        pending.clear();
        self.pending = pending;
        sent.and_then(|()| self.stdout.flush())
    }
}
