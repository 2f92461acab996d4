//! The time and the memory that a program uses, with all that it starts.

use std::collections::HashMap;
use std::time::Duration;

use wait4::ResourceUsage;

use super::procfs;

/// What a run has used.
#[derive(Debug, Default, Clone, Copy)]
pub struct Usage {
    /// Its time on a processor.
    pub cpu_time: Duration,
    /// Its peak memory, in bytes.
    pub memory: u64,
    /// The time in which it did not even want a processor. Where the system does not tell, all time.
    pub(super) idle_time: Duration,
    /// The memory of all its processes at the last survey.
    latest_sum: u64,
    /// The time of every process that a survey has seen.
    all_seen: Duration,
}

impl Usage {
    /// A quick look at the first process. Only Linux tells; elsewhere the figures come at the end.
    pub(super) fn sample(&mut self, pid: u32) {
        self.memory = self.memory.max(procfs::peak_memory(pid).unwrap_or(0));
    }

    /// Looks at all the processes, some time after the last look. It keeps the time that each was `seen` with.
    pub(super) fn survey(
        &mut self,
        pids: &[u32],
        since_last: Duration,
        seen: &mut HashMap<u32, Duration>,
    ) {
        let pids = pids.iter().copied();
        // A parent's account misses the children that it does not wait for, and our own looks miss
        // those that come and go between two. Neither is too high, so the higher holds.
        let mut with_finished = Duration::ZERO;
        for (pid, [own, finished]) in
            pids.clone().filter_map(|pid| Some((pid, procfs::cpu_times(pid)?)))
        {
            with_finished += own + finished;
            self.all_seen += own.saturating_sub(seen.insert(pid, own).unwrap_or_default());
        }
        self.cpu_time = self.cpu_time.max(with_finished).max(self.all_seen);
        if !pids.clone().any(procfs::is_runnable) {
            self.idle_time += since_last;
        }
        // While a child starts, it shows its parent's memory as its own. So a sum counts once it
        // has been seen twice.
        let sum = if pids.len() > 1 { pids.filter_map(procfs::share_of_memory).sum() } else { 0 };
        self.memory = self.memory.max(sum.min(self.latest_sum));
        self.latest_sum = sum;
    }

    /// Takes the system's account of the first process, which has ended.
    pub(super) fn settle(&mut self, account: ResourceUsage) {
        self.cpu_time = self.cpu_time.max(account.utime + account.stime);
        // Linux starts a child's peak at that of its parent. A figure no higher than our own
        // therefore says nothing about the child, and the samples stand.
        if account.maxrss > procfs::peak_memory(std::process::id()).unwrap_or(0) {
            self.memory = self.memory.max(account.maxrss);
        }
    }
}
