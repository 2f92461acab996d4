//! A program and all that it starts.

use std::fs::File;
use std::io;
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use wait4::Wait4;

use super::usage::Usage;

/// Set in the program's environment, so that children who leave its process group can be found.
const MARK_VARIABLE: &str = "BACKTRACK_JUDGE_RUN";

/// Dropping it ends them all.
pub(super) struct Family {
    /// `None` once the program has been waited for.
    child: Option<Child>,
    pid: u32,
    /// `None` once the descendants have been ended.
    mark: Option<String>,
    usage: Usage,
}

impl Family {
    pub(super) fn start(mut command: Command, input: File) -> io::Result<Self> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Relaxed));
        command.env(MARK_VARIABLE, &mark);
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let child = command.spawn()?;
        Ok(Self { pid: child.id(), child: Some(child), mark: Some(mark), usage: Usage::default() })
    }

    pub(super) fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        self.child.as_mut().map_or((None, None), |child| (child.stdout.take(), child.stderr.take()))
    }

    pub(super) fn usage(&self) -> Usage {
        self.usage
    }

    /// Brings the usage up to date. Returns the program's status if it has just ended.
    pub(super) fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        let Some(child) = &mut self.child else { return Ok(None) };
        self.usage.sample(self.pid);
        let Some(ended) = child.try_wait4()? else { return Ok(None) };
        self.child = None;
        self.usage.settle(ended.rusage);
        Ok(Some(ended.status))
    }

    pub(super) fn end(&mut self) {
        if let Some(mark) = self.mark.take() {
            end_descendants(self.pid, &mark);
        }
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            if let Ok(ended) = child.wait4() {
                self.usage.settle(ended.rusage);
            }
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

/// Ends the process group that `leader` leads, and on Linux every process that carries the mark.
#[cfg(unix)]
fn end_descendants(leader: u32, mark: &str) {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};

    let pid = |number: u32| Pid::from_raw(number.try_into().ok()?);
    // Killing fails only for processes that are already gone.
    let _ = pid(leader).map(|leader| kill_process_group(leader, Signal::KILL));
    let setting = format!("{MARK_VARIABLE}={mark}");
    for number in started_after(leader) {
        if let Ok(environment) = std::fs::read(format!("/proc/{number}/environ"))
            && environment.split(|&byte| byte == 0).any(|found| found == setting.as_bytes())
        {
            let _ = pid(number).map(|marked| kill_process(marked, Signal::KILL));
        }
    }
}

#[cfg(not(unix))]
fn end_descendants(_leader: u32, _mark: &str) {}

/// The processes that may be younger than `elder`. Their numbers rise to the newest, which ends
/// `loadavg`, unless the numbers have gone round.
#[cfg(unix)]
fn started_after(elder: u32) -> impl Iterator<Item = u32> {
    let load = std::fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let newest = load.split_whitespace().last().and_then(|number| number.parse::<u32>().ok());
    let went_round = newest.is_none_or(|newest| newest < elder);
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .filter(move |&number| went_round || number > elder)
}
