//! Runs a program that may do anything: ignore its input, flood its output, hang, or leave children.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use backtracking_core::Limits;

use crate::error::{ErrorKind, JudgeError};

const MOST_ERROR_BYTES: usize = 16 << 10;

/// Set in the program's environment, so that children who leave its process group can be found.
const MARK_VARIABLE: &str = "BACKTRACK_JUDGE_RUN";

/// How a run came to its end.
pub(crate) enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    /// It wrote more output than there was room for.
    Flooded,
}

/// What one run of the program left behind.
pub(crate) struct Execution {
    pub(crate) ending: Ending,
    pub(crate) output: String,
    pub(crate) errors: String,
    pub(crate) time: Duration,
}

/// Runs `command` on `input` until it ends, passes `time_limit` or writes more than `most_output` bytes.
pub(crate) fn run(
    command: &[OsString],
    input: &str,
    time_limit: Duration,
    most_output: usize,
    limits: &Limits,
) -> Result<Execution, JudgeError> {
    let input = as_file(input).map_err(JudgeError::Start)?;
    let started = Instant::now();
    let mut family = Family::start(command, input).map_err(JudgeError::Start)?;
    let child = &mut family.child;
    // Each pipe has its own thread, so the program never waits on one while we wait on another.
    let output = Capture::start(child.stdout.take(), most_output + 1);
    let errors = Capture::start(child.stderr.take(), MOST_ERROR_BYTES);
    let ending = loop {
        limits.check()?;
        match child.try_wait().map_err(JudgeError::Start)? {
            Some(status) if status.success() => break Ending::Finished,
            Some(status) => break Ending::Crashed(status),
            None if output.len() > most_output => break Ending::Flooded,
            None if started.elapsed() > time_limit => break Ending::TimedOut,
            None => thread::sleep(Duration::from_millis(1)),
        }
    };
    let time = started.elapsed();
    // Ending every process closes the pipes, which lets their readers finish.
    drop(family);
    let output = output.finish();
    let ending = if output.len() > most_output { Ending::Flooded } else { ending };
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    Ok(Execution { ending, output: text(output), errors: text(errors.finish()), time })
}

/// The real judges give the input as a regular file, which a fast reader may map or measure.
fn as_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// A program and all that it starts. Dropping it ends them all.
struct Family {
    child: Child,
    mark: String,
}

impl Family {
    fn start(command: &[OsString], input: File) -> io::Result<Self> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let (program, arguments) =
            command.split_first().ok_or_else(|| io::Error::other(ErrorKind::NoCommand))?;
        let mark = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Relaxed));
        let mut command = Command::new(program);
        command
            .args(arguments)
            .env(MARK_VARIABLE, &mark)
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Self { child: command.spawn()?, mark })
    }

    #[cfg(unix)]
    fn end_descendants(&self) {
        use rustix::process::{Pid, Signal, kill_process, kill_process_group};
        // These fail only for processes that are already gone.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let setting = format!("{MARK_VARIABLE}={}", self.mark);
        for entry in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
            if let Some(pid) =
                entry.file_name().to_str().and_then(|name| Pid::from_raw(name.parse().ok()?))
                && let Ok(environment) = std::fs::read(entry.path().join("environ"))
                && environment.split(|&byte| byte == 0).any(|found| found == setting.as_bytes())
            {
                let _ = kill_process(pid, Signal::KILL);
            }
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        self.end_descendants();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Keeps the start of what comes through a pipe, and drains the rest so that the writer never blocks.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut pipe: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Some(Ok(read @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                let room = most - kept.len();
                kept.extend(&buffer[..read.min(room)]);
            }
        });
        Self { kept, reader }
    }

    fn len(&self) -> usize {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    /// A descendant that got away may hold the pipe open for ever, so the wait is bounded.
    fn finish(self) -> Vec<u8> {
        let deadline = Instant::now() + Duration::from_secs(1);
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(200));
        }
        std::mem::take(&mut self.kept.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
