//! Time, memory and cancellation, and the progress that is reported while they are checked.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

// The standard clock panics in a browser. Everywhere else, this is the standard clock.
use web_time::Instant;

/// The reason why work stopped before it had an answer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LimitError {
    /// The deadline passed.
    #[error("the time limit was reached")]
    Time,
    /// The search's tables would outgrow their budget.
    #[error("the memory limit was reached")]
    Memory,
    /// The input is larger than a stated limit.
    #[error("past the size limit: at most {most} {what}")]
    #[non_exhaustive]
    Size {
        /// What there is too much of, in the plural.
        what: &'static str,
        /// How many are allowed.
        most: u64,
    },
    /// [`Limits::cancel`] was called.
    #[error("the work was cancelled")]
    Cancelled,
}

impl LimitError {
    /// The error for an input with more than `most` of `what`.
    pub fn size(what: &'static str, most: usize) -> Self {
        Self::Size { what, most: most as u64 }
    }

    /// Refuses an `amount` above `most`.
    ///
    /// # Errors
    /// [`LimitError::Size`], which names `what`.
    pub fn check_size(amount: usize, most: usize, what: &'static str) -> Result<(), Self> {
        if amount > most { Err(Self::size(what, most)) } else { Ok(()) }
    }
}

/// How far the work under one [`Limits`] has come.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps taken so far, usually nodes. It lags by about a millisecond of work.
    pub steps: u64,
    /// The part of the current stage that is done, from 0 to 1, where the driver knows it.
    pub fraction: Option<f64>,
}

/// What a piece of work may spend. The default is no deadline and 4 GiB of tables.
///
/// Clones share one memory budget, one progress count and one cancellation, so another thread can
/// hold a clone to watch the work or to stop it.
///
/// # Examples
/// ```
/// use backtracking_core::{LimitError, Limits};
///
/// let limits = Limits::default().with_memory(1000);
/// let table = limits.reserve(800)?;
/// assert_eq!(limits.reserve(800).unwrap_err(), LimitError::Memory);
/// drop(table);
/// assert!(limits.reserve(800).is_ok());
/// # Ok::<(), LimitError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Limits {
    deadline: Option<Instant>,
    memory: usize,
    shared: Arc<Shared>,
    watcher: Option<Watcher>,
}

#[derive(Clone)]
struct Watcher(Arc<dyn Fn(Progress) + Send + Sync + RefUnwindSafe>);

impl fmt::Debug for Watcher {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Watcher")
    }
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    reserved: AtomicUsize,
    steps: AtomicU64,
    fraction_bits: AtomicU64,
}

impl Default for Limits {
    fn default() -> Self {
        Self::none().with_memory(usize::try_from(4u64 << 30).unwrap_or(usize::MAX))
    }
}

impl Limits {
    /// No deadline and no memory budget.
    pub fn none() -> Self {
        Self { deadline: None, memory: usize::MAX, shared: Arc::default(), watcher: None }
    }

    /// Sets the deadline to `timeout` from now.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(timeout), ..self }
    }

    /// Sets the budget for the search's tables, in bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Has each [`check`](Self::check) call `watcher`, on the thread that does the work. That is
    /// how to watch where there is no second thread, as in a browser. Checks can come very often,
    /// so a watcher should be quick.
    ///
    /// # Examples
    /// ```
    /// use backtracking_core::{LimitError, Limits};
    ///
    /// let (sender, seen) = std::sync::mpsc::channel();
    /// let limits = Limits::default().with_watcher(move |now| _ = sender.send(now.fraction));
    /// limits.report(1, 4);
    /// limits.check()?;
    /// assert_eq!(seen.try_recv(), Ok(Some(0.25)));
    /// # Ok::<(), LimitError>(())
    /// ```
    #[must_use]
    pub fn with_watcher(
        self,
        watcher: impl Fn(Progress) + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self { watcher: Some(Watcher(Arc::new(watcher))), ..self }
    }

    /// The budget for the search's tables, in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// Makes all work under these limits and their clones end with [`LimitError::Cancelled`].
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// How far the work has come.
    pub fn progress(&self) -> Progress {
        let fraction = f64::from_bits(self.shared.fraction_bits.load(Relaxed));
        Progress {
            steps: self.shared.steps.load(Relaxed),
            fraction: (fraction > 0.0).then_some(fraction),
        }
    }

    /// Reports that `done` of the current stage's `total` parts are finished.
    pub fn report(&self, done: u64, total: u64) {
        let fraction = (done as f64 / total.max(1) as f64).min(1.0);
        self.shared.fraction_bits.store(fraction.to_bits(), Relaxed);
    }

    /// Fails if the work is cancelled or out of time. In a hot loop, use a [`Meter`] instead.
    ///
    /// # Errors
    /// [`LimitError::Cancelled`] or [`LimitError::Time`].
    pub fn check(&self) -> Result<(), LimitError> {
        if let Some(Watcher(watcher)) = &self.watcher {
            watcher(self.progress());
        }
        if self.shared.cancelled.load(Relaxed) {
            Err(LimitError::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(LimitError::Time)
        } else {
            Ok(())
        }
    }

    /// A cheap way to check these limits in a loop.
    pub fn meter(&self) -> Meter<'_> {
        Meter { limits: self, interval: 1, countdown: 1, checked: None }
    }

    /// Takes `bytes` from the budget until the result is dropped. Call it before allocating.
    ///
    /// # Errors
    /// [`LimitError::Memory`], if the budget does not have that much left.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, LimitError> {
        let mut reservation = Reservation { limits: self.clone(), bytes: 0 };
        reservation.resize(bytes)?;
        Ok(reservation)
    }
}

/// Counts steps, and looks at the clock about once a millisecond however long a step takes.
#[derive(Debug)]
pub struct Meter<'a> {
    limits: &'a Limits,
    interval: u32,
    countdown: u32,
    checked: Option<Instant>,
}

impl Meter<'_> {
    /// Counts one step. Fails soon after the work is cancelled or out of time.
    ///
    /// # Errors
    /// As [`Limits::check`].
    #[inline]
    pub fn tick(&mut self) -> Result<(), LimitError> {
        self.countdown -= 1;
        if self.countdown == 0 {
            self.check()?;
        }
        Ok(())
    }

    /// Counts one step, unless that is the one at which to look at the clock.
    #[inline]
    pub(crate) fn tick_freely(&mut self) -> bool {
        let is_free = self.countdown > 1;
        if is_free {
            self.countdown -= 1;
        }
        is_free
    }

    #[cold]
    fn check(&mut self) -> Result<(), LimitError> {
        const LONGEST_INTERVAL: u32 = 1 << 14;
        self.limits.shared.steps.fetch_add(self.interval.into(), Relaxed);
        let now = Instant::now();
        let previous = self.checked.replace(now);
        let slow = previous.is_some_and(|then| now - then > Duration::from_millis(1));
        let interval = if slow { self.interval / 4 } else { self.interval * 4 };
        self.interval = interval.clamp(1, LONGEST_INTERVAL);
        self.countdown = self.interval;
        self.limits.check()
    }
}

/// A part of the memory budget, given back when this is dropped.
#[derive(Debug)]
pub struct Reservation {
    limits: Limits,
    bytes: usize,
}

impl Reservation {
    /// Changes the reserved amount. On failure it stays as it was.
    ///
    /// # Errors
    /// [`LimitError::Memory`], if the budget does not have that much left.
    pub fn resize(&mut self, bytes: usize) -> Result<(), LimitError> {
        if bytes != self.bytes {
            let resized = |all: usize| {
                let all = (all - self.bytes).checked_add(bytes)?;
                (bytes < self.bytes || all <= self.limits.memory).then_some(all)
            };
            let reserved = &self.limits.shared.reserved;
            reserved.fetch_update(Relaxed, Relaxed, resized).map_err(|_| LimitError::Memory)?;
            self.bytes = bytes;
        }
        Ok(())
    }

    /// Reserves `bytes` more.
    ///
    /// # Errors
    /// [`LimitError::Memory`], if the budget does not have that much left.
    pub fn grow(&mut self, bytes: usize) -> Result<(), LimitError> {
        self.resize(self.bytes.saturating_add(bytes))
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.limits.shared.reserved.fetch_sub(self.bytes, Relaxed);
    }
}
