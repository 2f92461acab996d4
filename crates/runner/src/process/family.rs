//! A program and all that it starts.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use wait4::Wait4;

use super::group::{self, LentGroup};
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
    /// Only a confined program has one. Any other leads its own.
    lent_group: Option<LentGroup>,
    /// `None` once the descendants have been ended.
    mark: Option<String>,
    pub(super) usage: Usage,
    times_seen: HashMap<u32, Duration>,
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
            group::join(&mut command, group).spawn()
        };
        let is_confined = launch.trust == Some(Trust::Confined) && can_confine();
        let (child, lent_group) = match folder.filter(|_| is_confined) {
            Some(folder) => {
                let group = LentGroup::take()?;
                let cell =
                    Cell { launch, folder, input, group: group.id(), cpu_time: budget.cpu_time };
                (cell.start(|command| spawn(command, cell.group))?, Some(group))
            }
            None => (spawn(launch.command(&[], folder)?, 0)?, None),
        };
        let (pid, (usage, times_seen)) = (child.id(), Default::default());
        Ok(Self { child: Some(child), pid, lent_group, mark: Some(mark), usage, times_seen })
    }

    fn group(&self) -> u32 {
        self.lent_group.as_ref().map_or(self.pid, LentGroup::id)
    }

    /// Brings the usage of the whole process group up to date.
    pub(super) fn survey(&mut self, since_last: Duration) -> Survey {
        let is_member = |&pid: &u32| {
            ![self.pid, self.group()].contains(&pid) && procfs::group(pid) == Some(self.group())
        };
        let children = procfs::started_after(self.pid).filter(is_member).take(MOST_PROCESSES);
        let pids: Vec<u32> = [self.pid].into_iter().chain(children).collect();
        self.usage.survey(&pids, since_last, &mut self.times_seen);
        let deleted_bytes = pids.iter().copied().map(procfs::deleted_bytes).sum();
        Survey { processes: pids.len(), deleted_bytes }
    }

    pub(super) fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        self.child.as_mut().map_or((None, None), |child| (child.stdout.take(), child.stderr.take()))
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
            end_descendants(self.group(), self.lent_group.is_none().then_some(&mark));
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

/// Ends the process group that `leader` leads, and on Linux every process that carries the `mark`.
/// A confined program needs none, since nothing can leave its group.
#[cfg(unix)]
fn end_descendants(leader: u32, mark: Option<&str>) {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};

    let pid = |number: u32| Pid::from_raw(number.try_into().ok()?);
    // Killing fails only for processes that are already gone.
    let _ = pid(leader).map(|leader| kill_process_group(leader, Signal::KILL));
    let Some(mark) = mark else { return };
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
fn end_descendants(_leader: u32, _mark: Option<&str>) {}
