//! A program and all that it starts.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use wait4::Wait4;

use super::procfs;
use super::usage::Usage;
use crate::budget::{Budget, MOST_PROCESSES};
use crate::confinement::{Cell, can_confine};
use crate::error::RunError;
use crate::launch::{Launch, Trust};

/// Set in the program's environment, so that children who leave its process group can be found.
const MARK_VARIABLE: &str = "BACKTRACK_JUDGE_RUN";

/// Dropping it ends them all.
pub(super) struct Family {
    /// `None` once the program has been waited for.
    child: Option<Child>,
    pid: u32,
    /// A confined program may not found a process group, or its children could leave for their own.
    /// So it joins that of this process, which does nothing else.
    founder: Option<Child>,
    /// `None` once the descendants have been ended.
    mark: Option<String>,
    usage: Usage,
}

/// What a look at the whole family shows, besides its [`Usage`].
pub(super) struct Survey {
    pub(super) processes: usize,
    /// The files that they hold open, but that no folder lists.
    pub(super) deleted_bytes: u64,
}

impl Family {
    pub(super) fn start(
        launch: &Launch,
        folder: Option<&Path>,
        input: &File,
        budget: Budget,
    ) -> Result<Self, RunError> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Relaxed));
        let spawn = |mut command: Command, group: u32| {
            command.env(MARK_VARIABLE, &mark);
            // The same open file, so that the program's reading moves our position too.
            command.stdin(input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
            in_group(&mut command, group).spawn()
        };
        let (child, founder) = match folder
            .filter(|_| launch.trust == Some(Trust::Confined) && can_confine())
        {
            Some(folder) => {
                // A group lasts until its last process is waited for, so the founder may end at once.
                let mut founder =
                    in_group(Command::new("/bin/sh").args(["-c", ":"]).env_clear(), 0).spawn()?;
                let cell =
                    Cell { launch, folder, input, group: founder.id(), cpu_time: budget.cpu_time };
                let child = cell.start(|command| spawn(command, cell.group));
                (child.inspect_err(|_| drop(founder.wait()))?, Some(founder))
            }
            None => (spawn(launch.command(&[], folder)?, 0)?, None),
        };
        let (pid, usage) = (child.id(), Usage::default());
        Ok(Self { child: Some(child), pid, founder, mark: Some(mark), usage })
    }

    fn group(&self) -> u32 {
        self.founder.as_ref().map_or(self.pid, Child::id)
    }

    /// Brings the usage of the whole process group up to date.
    pub(super) fn survey(&mut self, since_last: Duration) -> Survey {
        let is_member = |&pid: &u32| {
            ![self.pid, self.group()].contains(&pid) && procfs::group(pid) == Some(self.group())
        };
        let children = procfs::started_after(self.pid).filter(is_member).take(MOST_PROCESSES);
        let pids: Vec<u32> = [self.pid].into_iter().chain(children).collect();
        self.usage.survey(&pids, since_last);
        let deleted_bytes = pids.iter().copied().map(procfs::deleted_bytes).sum();
        Survey { processes: pids.len(), deleted_bytes }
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
            end_descendants(self.group(), &mark);
        }
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            if let Ok(ended) = child.wait4() {
                self.usage.settle(ended.rusage);
            }
        }
        let _ = self.founder.take().map(|mut founder| founder.wait());
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

/// Group 0 is a new one.
fn in_group(command: &mut Command, _group: u32) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, _group as i32);
    command
}

/// Ends the process group that `leader` leads, and on Linux every process that carries the mark.
#[cfg(unix)]
fn end_descendants(leader: u32, mark: &str) {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};

    let pid = |number: u32| Pid::from_raw(number.try_into().ok()?);
    // Killing fails only for processes that are already gone.
    let _ = pid(leader).map(|leader| kill_process_group(leader, Signal::KILL));
    let setting = format!("{MARK_VARIABLE}={mark}");
    for number in procfs::started_after(leader) {
        if let Ok(environment) = std::fs::read(format!("/proc/{number}/environ"))
            && environment.split(|&byte| byte == 0).any(|found| found == setting.as_bytes())
        {
            let _ = pid(number).map(|marked| kill_process(marked, Signal::KILL));
        }
    }
}

#[cfg(not(unix))]
fn end_descendants(_leader: u32, _mark: &str) {}
