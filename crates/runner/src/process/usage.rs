//! The CPU time and the memory that a program uses.

use std::fs;
use std::time::Duration;

use wait4::ResourceUsage;

#[derive(Debug, Default, Clone, Copy)]
pub struct Usage {
    pub cpu_time: Duration,
    /// The peak, in bytes.
    pub memory: u64,
}

impl Usage {
    /// Looks at a running process. Only Linux tells; elsewhere the figures come at the end.
    pub(super) fn sample(&mut self, pid: u32) {
        self.cpu_time = cpu_time(pid).unwrap_or(self.cpu_time);
        self.memory = self.memory.max(peak_memory(pid).unwrap_or(0));
    }

    /// Takes the system's account of a process that has ended.
    pub(super) fn settle(&mut self, account: ResourceUsage) {
        self.cpu_time = account.utime + account.stime;
        // Linux starts a child's peak at that of its parent. A figure no higher than our own
        // therefore says nothing about the child, and the samples stand.
        if account.maxrss > peak_memory(std::process::id()).unwrap_or(0) {
            self.memory = account.maxrss;
        }
    }
}

/// Fields 14 to 17 of `stat` are the user and system time of the process and of its finished
/// children, in hundredths of a second. Field 2, the name in brackets, may hold spaces.
fn cpu_time(pid: u32) -> Option<Duration> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let (_, from_field_3) = stat.rsplit_once(')')?;
    let times = from_field_3.split_whitespace().skip(11).take(4);
    let hundredths: Option<u64> = times.map(|field| field.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(10 * hundredths?))
}

fn peak_memory(pid: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kilobytes: u64 = peak.trim_end_matches("kB").trim().parse().ok()?;
    Some(1024 * kilobytes)
}
