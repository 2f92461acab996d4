//! Gives a program room for deep recursion.

/// Calls `start`, whose new process gets a stack of `bytes`, or the most that the system allows.
///
/// A process inherits the limit, so ours is changed for that moment.
#[cfg(unix)]
pub(super) fn with_size<T>(bytes: u64, start: impl FnOnce() -> T) -> T {
    use std::sync::{Mutex, PoisonError};

    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let ours = getrlimit(Resource::Stack);
    let allowed = bytes.min(ours.maximum.unwrap_or(u64::MAX));
    // If the system refuses, the program still runs, with the usual stack.
    let _ = setrlimit(Resource::Stack, Rlimit { current: Some(allowed), ..ours });
    let started = start();
    let _ = setrlimit(Resource::Stack, ours);
    started
}

/// Windows fixes a program's stack when it is linked.
#[cfg(not(unix))]
pub(super) fn with_size<T>(_bytes: u64, start: impl FnOnce() -> T) -> T {
    start()
}
