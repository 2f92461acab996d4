//! What Linux tells about running processes. Other systems have no `/proc`, and tell nothing.

use std::fs;
use std::time::Duration;

/// The fields of a `stat` file from the third. The second, the name in brackets, may hold spaces.
fn stat(folder: &str) -> Option<Vec<String>> {
    let text = fs::read_to_string(format!("{folder}/stat")).ok()?;
    Some(text.rsplit_once(')')?.1.split_whitespace().map(str::to_owned).collect())
}

/// The names in a folder.
fn names_in(folder: &str) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().flat_map(|it| it.file_name().into_string())
}

/// A size from a line such as `VmHWM: 12 kB`.
fn bytes(pid: u32, file: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{pid}/{file}")).ok()?;
    let kilobytes = text.lines().find_map(|line| line.strip_prefix(label))?;
    Some(1024 * kilobytes.trim_end_matches("kB").trim().parse::<u64>().ok()?)
}

/// The processes that may be younger than `elder`. Their numbers rise to the newest, which ends
/// `loadavg`, unless the numbers have gone round.
pub(super) fn started_after(elder: u32) -> impl Iterator<Item = u32> {
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let newest = load.split_whitespace().last().and_then(|number| number.parse::<u32>().ok());
    let went_round = newest.is_none_or(|newest| newest < elder);
    let all = names_in("/proc").flat_map(|name| name.parse());
    all.filter(move |&number| went_round || number > elder)
}

/// Field 5 is the process group.
pub(super) fn group(pid: u32) -> Option<u32> {
    stat(&format!("/proc/{pid}"))?.get(2)?.parse().ok()
}

/// Fields 14 to 17 are the user and system time of the process and of its finished children, in
/// hundredths of a second.
pub(super) fn cpu_times(pid: u32) -> Option<[Duration; 2]> {
    let fields = stat(&format!("/proc/{pid}"))?;
    let time =
        |index: usize| Some(Duration::from_millis(10 * fields.get(index)?.parse::<u64>().ok()?));
    Some([time(11)? + time(12)?, time(13)? + time(14)?])
}

/// Whether one of its threads is on a processor or waits for one. Field 3 is then `R`.
pub(super) fn is_runnable(pid: u32) -> bool {
    let mut threads = names_in(&format!("/proc/{pid}/task"));
    threads.any(|thread| stat(&format!("/proc/{pid}/task/{thread}")).is_some_and(|it| it[0] == "R"))
}

pub(super) fn peak_memory(pid: u32) -> Option<u64> {
    bytes(pid, "status", "VmHWM:")
}

/// Its memory now, where a page that several processes share is divided among them.
pub(super) fn share_of_memory(pid: u32) -> Option<u64> {
    bytes(pid, "smaps_rollup", "Pss:").or_else(|| bytes(pid, "status", "VmRSS:"))
}

/// The size of the files that it has deleted but holds open, apart from its input.
pub(super) fn deleted_bytes(pid: u32) -> u64 {
    let open =
        names_in(&format!("/proc/{pid}/fd")).map(|number| format!("/proc/{pid}/fd/{number}"));
    let input = fs::read_link(format!("/proc/{pid}/fd/0")).ok();
    let is_deleted = |link: &String| {
        let file = fs::read_link(link).ok();
        file != input && file.is_some_and(|file| file.to_string_lossy().ends_with(" (deleted)"))
    };
    open.filter(is_deleted).flat_map(fs::metadata).map(|facts| facts.len()).sum()
}
