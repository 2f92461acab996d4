//! Shows on a terminal that long work is going on.

use std::io::IsTerminal;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use backtracking_core::Limits;
use indicatif::{HumanCount, HumanDuration, ProgressBar};

/// The spinner, until it is stopped for good.
pub(crate) struct Progress(Option<Arc<Mutex<Option<ProgressBar>>>>);

fn lock(spinner: &Mutex<Option<ProgressBar>>) -> MutexGuard<'_, Option<ProgressBar>> {
    spinner.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Progress {
    pub(crate) fn watch(limits: &Limits) -> Self {
        if !std::io::stderr().is_terminal() {
            return Self(None);
        }
        let spinner = Arc::new(Mutex::new(Some(ProgressBar::new_spinner())));
        let (shared, limits) = (Arc::clone(&spinner), limits.clone());
        std::thread::spawn(move || show(&shared, &limits));
        Self(Some(spinner))
    }

    pub(crate) fn stop(&mut self) {
        if let Some(spinner) = self.0.take().and_then(|shared| lock(&shared).take()) {
            spinner.finish_and_clear();
        }
    }

    pub(crate) fn suspend(&self, print: impl FnOnce()) {
        match self.0.as_deref().and_then(|shared| lock(shared).clone()) {
            Some(spinner) if !spinner.message().is_empty() => spinner.suspend(print),
            _ => print(),
        }
    }
}

fn show(spinner: &Mutex<Option<ProgressBar>>, limits: &Limits) {
    let started = Instant::now();
    std::thread::sleep(Duration::from_secs(1));
    // When the current stage was first seen, and how far it was then.
    let (mut stage, mut latest) = ((started, 0.0), 0.0);
    loop {
        let progress = limits.progress();
        let mut message = format!("working for {}", HumanDuration(started.elapsed()));
        if progress.steps > 0 {
            message += &format!(", {} steps", HumanCount(progress.steps));
        }
        if let Some(fraction) = progress.fraction {
            if fraction < std::mem::replace(&mut latest, fraction) {
                stage = (Instant::now(), fraction);
            }
            message += &format!(", {:.0}%", 100.0 * fraction);
            let left = stage.0.elapsed().as_secs_f64() * (1.0 - fraction) / (fraction - stage.1);
            if let Ok(left) = Duration::try_from_secs_f64(left) {
                message += &format!(", about {} left", HumanDuration(left));
            }
        }
        match &*lock(spinner) {
            Some(spinner) => {
                spinner.set_message(message);
                spinner.tick();
            }
            None => return,
        }
        std::thread::sleep(Duration::from_millis(120));
    }
}
