//! What a job may spend.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use backtracking_core::Limits;
use web_time::Instant;

/// A module's memory never shrinks, and a table that doubles leaves its old places behind. So this
/// much for tables is about 1 GiB for the tab.
const MEMORY: usize = 512 << 20;

/// The most bytes in one field. A large dictionary fits.
pub(crate) const MOST_INPUT: usize = 8_000_000;

/// The most bytes of text in a reply.
pub(crate) const MOST_OUTPUT: usize = 200_000;

/// The most items to choose from, and the most in a result. Past this, a count takes seconds of
/// multiplying, only to be too long to show.
pub(crate) const MOST_ITEMS: usize = 100_000;

/// The most steps of a search in one reply.
pub(crate) const MOST_STEPS: usize = 50_000;

/// Limits that call `progress` at most once in each tenth of a second.
pub(crate) fn limits(timeout: Duration, progress: impl crate::Watcher) -> Limits {
    let (started, last_tenth) = (Instant::now(), AtomicU64::new(0));
    Limits::none().with_memory(MEMORY).with_timeout(timeout).with_watcher(move |now| {
        let tenth = (started.elapsed().as_secs_f64() * 10.0) as u64;
        if last_tenth.fetch_max(tenth, Relaxed) < tenth {
            progress(now);
        }
    })
}
