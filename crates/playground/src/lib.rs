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
//! 2. `problems/`: each problem's fields become a request. `form.rs` reads a field, and adds it to
//!    the command line of `command.rs` in the same step, so that the two cannot differ.
//!    `values.rs` reads the short fields, and `fault.rs` says what can be wrong with any.
//! 3. `results.rs`: collects the answers, as far as `output.rs` has room. `budget.rs`: the limits.
//! 4. `language.rs`: notes and errors in the words of `english.rs` or `korean/`.
//! 5. `browser.rs`: the one function that JavaScript sees.

#[cfg(target_arch = "wasm32")]
mod browser;
mod budget;
mod command;
mod english;
mod fault;
mod form;
mod job;
mod korean;
mod language;
mod output;
mod problems;
mod reply;
mod results;
mod values;

use std::panic::RefUnwindSafe;

use backtracking_core::Progress;
use serde_json::Value;
use web_time::Instant;

use crate::fault::Fault;
use crate::job::Job;
use crate::language::Language;
use crate::reply::Reply;

/// Does a job, and calls `progress` about ten times a second meanwhile. Whatever goes wrong is in
/// the reply's `error`.
pub fn answer(
    job: &str,
    progress: impl Fn(Progress) + Send + Sync + RefUnwindSafe + 'static,
) -> String {
    // What is not JSON has none of a job's parts, and gets the error for that.
    let job: Value = serde_json::from_str(job).unwrap_or_default();
    let mut reply = Reply::new(job::language(&job));
    let outcome = Job::read(&job).and_then(|job| {
        let (request, command, as_written) = problems::read(&job)?;
        reply.results.as_written = as_written;
        // The command has no verb that only reads.
        if job.verb != "read" {
            reply.command = command.to_string();
        }
        let limits = budget::limits(job.timeout, progress);
        let started = Instant::now();
        let outcome = reply.results.collect(job.verb, &request, &limits);
        reply.time = started.elapsed();
        outcome
    });
    reply.into_json(outcome).to_string()
}
