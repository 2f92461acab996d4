//! What a confined program may read and write, by Landlock.

use std::path::PathBuf;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};

use super::Cell;

/// The first version that can keep a program from emptying a file. It came with Linux 6.2.
const VERSION: ABI = ABI::V3;

/// The system's programs and libraries, and what they ask the kernel about. Users' own work may
/// lie in `/usr/src`, `/opt` or `/var`, so those are left out.
const SYSTEM: &str = "/bin /lib /lib64 /usr/bin /usr/include /usr/lib /usr/lib64 /usr/libexec \
    /usr/share /usr/local/bin /usr/local/include /usr/local/lib /usr/local/lib64 /nix/store \
    /home/linuxbrew/.linuxbrew /proc /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm \
    /dev/random /dev/urandom /dev/zero";

/// How the names of the settings in `/etc` start that toolchains need. Others may hold secrets.
const SETTINGS: [&str; 6] = ["ld.so", "java", "python", "clang", "localtime", "crypto-policies"];

static READABLE: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let settings = std::fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    });
    SYSTEM.split(' ').map(PathBuf::from).chain(settings.map(|entry| entry.path())).collect()
});

/// Rules that fail where the kernel cannot keep them, rather than do less.
fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

pub(super) fn has_landlock() -> bool {
    strict().handle_access(AccessFs::from_all(VERSION)).and_then(Ruleset::create).is_ok()
}

/// Whether Landlock can keep a program's signals among its own processes, as it can from Linux 6.12.
pub(super) fn scopes_signals() -> bool {
    strict().scope(Scope::Signal).is_ok()
}

/// Binds this thread.
pub(super) fn restrict(cell: &Cell<'_>) -> Result<(), RulesetError> {
    let read = AccessFs::from_read(VERSION);
    // With no links or devices in its folder, we can safely measure and delete that.
    let write = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let mut rules = strict().handle_access(AccessFs::from_all(VERSION))?;
    if scopes_signals() {
        rules = rules.scope(Scope::Signal)?;
    }
    rules
        .create()?
        .add_rules(path_beneath_rules(READABLE.iter().chain(&cell.launch.readable), read))?
        .add_rules(path_beneath_rules([cell.folder, "/dev/null".as_ref()], read | write))?
        // Many programs open their input again, as `/dev/stdin`.
        .add_rule(PathBeneath::new(cell.input, AccessFs::ReadFile))?
        .restrict_self()
        .map(drop)
}
