//! `backtrack watch`.

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use judge::Trust;
use pictures::Scene;
use requests::{Host, Purpose, indent, words};
use serde_json::json;
use watch::{Calls, Ending, Event, MOST_STEPS, Options, WatchError};

use super::judge::{CANNOT_CONFINE, stop_on_request};
use crate::arguments::seconds;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::files;

#[derive(Args)]
pub(crate) struct Watch {
    /// A Python, Java, C or C++ source
    file: PathBuf,
    /// The program's input [default: standard input]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Watch only this function [default: all that are recursive]
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Show N steps, and only count the rest [default: 120, or 2000 for a page]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=MOST_STEPS as i64))]
    limit: Option<u16>,
    /// Write the steps to a page on which to step through them
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The CPU time after which the program is stopped, and its calls so far are shown
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    time_limit: Duration,
    /// Run the source with your rights rather than confined
    #[arg(long)]
    trust: bool,
}

impl Watch {
    pub(super) fn run(self, context: &mut Context) -> Result {
        if let Some(page) = &self.html {
            context.draw_to(page)?;
            if files::identity(page).is_some_and(|page| files::identity(&self.file) == Some(page)) {
                return Err(Error::Invalid(format!(
                    "cannot write {}: it is the source",
                    page.display()
                )));
            }
        }
        let input = if self.input.is_none() && stdin().is_terminal() {
            context
                .remark("the program gets no input; give it some with --input FILE, or pipe it in");
            String::new()
        } else {
            context.read(self.input.as_deref(), Purpose::Other, "--input")?.text
        };
        if !self.trust && !judge::can_confine() {
            context.remark(&format!("{CANNOT_CONFINE}, so it runs with your rights"));
        }
        stop_on_request(&context.limits)?;
        let options = Options {
            function: self.function.as_deref(),
            most_steps: self.limit.unwrap_or(if self.html.is_some() { 2000 } else { 120 }).into(),
            time_limit: self.time_limit,
            trust: if self.trust { Trust::Trusted } else { Trust::Confined },
        };
        let watched = watch::watch(&self.file, &input, &options, &context.limits)?;
        let remarks = watched.remarks();
        if self.html.is_some() {
            let title = self.file.file_name().unwrap_or_default().to_string_lossy();
            let (summary, scene) = ([remarks.join("\n\n")], Scene::Calls(&watched.source));
            context.draw(pictures::page(&title, &summary, scene, &watched.trace()?)?);
        }
        let Calls { events, calls, deepest, compared, repeated, changes, is_cut, .. } =
            &watched.calls;
        let is_listed = context.json || self.html.is_none();
        for Event { kind, depth, line, text } in events.iter().filter(|_| is_listed) {
            let data = json!({ "kind": kind.name(), "depth": depth, "line": (*line > 0).then_some(line), "text": text });
            context.print(indent(*depth) + &words(*kind, text), &data)?;
        }
        let summary = json!({
            "kind": "summary",
            "calls": calls.to_string(),
            "deepest": deepest,
            "repeated": repeated.to_string(),
            "compared": compared.to_string(),
            "left_changed": Vec::from_iter(changes.iter().map(|change| &change.name)),
            "ending": name_of(watched.ending),
            "cut": is_cut,
            "remarks": remarks,
        });
        context
            .print(if is_listed { "\n" } else { "" }.to_owned() + &remarks.join("\n\n"), &summary)
    }
}

fn name_of(ending: Ending) -> &'static str {
    match ending {
        Ending::Finished => "finished",
        Ending::StackOverflow => "too-deep",
        Ending::Crashed(_) => "crashed",
        Ending::TimedOut | Ending::Idled => "time-limit",
        _ => "memory-limit",
    }
}

impl From<WatchError> for Error {
    fn from(error: WatchError) -> Self {
        match error {
            WatchError::Run(error) => judge::JudgeError::from(error).into(),
            other => Self::Invalid(other.to_string()),
        }
    }
}
