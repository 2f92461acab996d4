//! The playground's side of the requests: a job from the page in, a reply out, both as JSON. It has
//! no algorithm. It is to the page what `backtrack-cli` is to a terminal.
//!
//! ```
//! let job = r#"{"language": "en", "problem": "hanoi", "verb": "count", "input": {"disks": "10"}}"#;
//! let reply: serde_json::Value = serde_json::from_str(&playground::answer(job, |_| {}))?;
//! assert_eq!(reply["command"], "backtrack hanoi count 10");
//! assert_eq!(reply["text"], "1023\n");
//! # Ok::<(), serde_json::Error>(())
//! ```
//!
//! # Reading order
//!
//! 1. `job.rs` and `reply.rs`: the two messages.
//! 2. `form.rs`: a job's fields become the command line of `command.rs`, which the command's own
//!    parser reads. `fault.rs` says what can be wrong with a field.
//! 3. `host.rs`: hands the request its files, and collects the answers. `budget.rs`: the limits.
//! 4. `language.rs`: notes and errors in English, or in the words of `korean/`.
//! 5. `practice.rs`: the jobs of the practice page.
//! 6. `browser.rs`: the one function that JavaScript sees.

#[cfg(target_arch = "wasm32")]
mod browser;
mod budget;
mod command;
mod fault;
mod form;
mod host;
mod job;
mod korean;
mod language;
#[cfg(feature = "practice")]
pub mod practice;
mod reply;

use std::panic::RefUnwindSafe;

use backtracking_core::{Limits, Progress};
use requests::{Error, Result};
use web_time::Instant;

use crate::fault::Fault;
use crate::host::Page;
pub use crate::job::Job;
use crate::language::Language;
pub use crate::reply::Reply;

/// What is told of a job's progress, about ten times a second.
pub trait Watcher: Fn(Progress) + Send + Sync + RefUnwindSafe + 'static {}

impl<F: Fn(Progress) + Send + Sync + RefUnwindSafe + 'static> Watcher for F {}

/// Does a [`Job`]. Whatever goes wrong is in the `error` of the [`Reply`].
pub fn answer(job: &str, progress: impl Watcher) -> String {
    reply_to(job, progress, |job, language, limits, reply| {
        let (command, line) = &form::read(job)?;
        // The command has no verb that only reads.
        if !job.only_reads() {
            reply.command = command.to_string();
        }
        if job.limit.is_some() {
            let whole = Job { skip: None, limit: None, ..job.clone() };
            reply.whole_command = Some(form::read(&whole)?.0.to_string());
        }
        let mut page = Page { job, command, common: line.common, limits, language, reply };
        // The time is that of the search, and not of the parser.
        let started = Instant::now();
        let outcome = line.request.answer(&mut page);
        reply.milliseconds = started.elapsed().as_secs_f64() * 1000.0;
        outcome
    })
}

fn reply_to(
    job: &str,
    progress: impl Watcher,
    answer: impl FnOnce(&Job, Language, Limits, &mut Reply) -> Result,
) -> String {
    let (language, mut reply) = (job::language(job), Reply::default());
    let job = serde_json::from_str(job).map_err(|_| Fault::bad_job("job"));
    let limited =
        |job: Job| answer(&job, language, budget::limits(job.timeout()?, progress), &mut reply);
    match job.and_then(limited) {
        Ok(()) | Err(Error::Enough) => {}
        Err(error) => reply.error = Some(language.error(&error)),
    }
    serde_json::to_string(&reply).expect("a reply is plain data")
}
