//! Ends the programs that the judge runs when the judge itself is asked to end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use backtracking_core::Limits;

use crate::error::{Error, Result};

/// Each program has its own process group, which a signal from the terminal does not reach. So a
/// signal cancels `limits`, and the judge ends the program on its way out.
pub(crate) fn stop_on_request(limits: &Limits) -> Result {
    let requested = Arc::new(AtomicBool::new(false));
    for signal in signal_hook::consts::TERM_SIGNALS.iter().copied().chain(hang_up()) {
        signal_hook::flag::register(signal, Arc::clone(&requested))
            .map_err(|error| Error::Invalid(format!("cannot watch for Ctrl-C: {error}")))?;
    }
    let limits = limits.clone();
    std::thread::spawn(move || {
        while !requested.load(Relaxed) {
            std::thread::sleep(Duration::from_millis(20));
        }
        limits.cancel();
    });
    Ok(())
}

/// The signal for a closed terminal, unless `nohup` has asked that it be ignored.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    use std::io::IsTerminal;

    // Linux lists the ignored signals as bits, and this one is the lowest. Elsewhere we go by the
    // fact that `nohup` never leaves standard error on a terminal.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let is_ignored = match ignored.and_then(|bits| u128::from_str_radix(bits.trim(), 16).ok()) {
        Some(bits) => bits & 1 == 1,
        None => !std::io::stderr().is_terminal(),
    };
    (!is_ignored).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
