//! Reads one of a program's outputs while it runs.

use std::io::Read;
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Keeps the start and the end of what comes through a pipe, and drains the rest so that the writer never blocks.
pub(super) struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    pub(super) fn start(
        mut pipe: Option<impl Read + Send + 'static>,
        [start, end]: [usize; 2],
        listener: Option<SyncSender<Vec<u8>>>,
    ) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Some(Ok(read @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
                if let Some(listener) = &listener {
                    // One that has gone has heard enough.
                    let _ = listener.send(buffer[..read].to_vec());
                    continue;
                }
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&buffer[..read]);
                let middle = start..kept.len().saturating_sub(end);
                if !middle.is_empty() {
                    kept.drain(middle);
                }
            }
        });
        Self { kept, reader }
    }

    pub(super) fn len(&self) -> usize {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    /// A descendant that got away may hold the pipe open for ever, so the wait is bounded.
    pub(super) fn finish(self) -> Vec<u8> {
        let deadline = Instant::now() + Duration::from_secs(1);
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(50));
        }
        std::mem::take(&mut self.kept.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
