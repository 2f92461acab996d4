//! `backtrack judge show`.

use std::time::Duration;

use judge::{Language, RealLimits};
use requests::Text;
use serde_json::json;

use super::answer::answer_text;
use super::id::Chosen;
use super::report::megabytes;
use super::signals;
use crate::context::Context;
use crate::error::Result;

pub(super) fn print(chosen: &Chosen, context: &mut Context) -> Result {
    let (title, statement, input, output);
    match chosen {
        Chosen::Listed(problem) => {
            (title, statement, input) = (problem.title(), problem.statement(), problem.example());
            output = answer_text(problem, &Text::new("the example", &input), context)?;
        }
        Chosen::Folder(folder) => {
            signals::stop_on_request(&context.limits)?;
            title = folder.title().unwrap_or("A problem in a folder");
            let missing = || "The folder has no description.md.".to_owned();
            statement = folder.statement()?.unwrap_or_else(missing).trim_end().to_owned();
            (input, output) = folder.example(&context.limits)?;
        }
    }
    let (id, limits) = (chosen.id(), chosen.assignment().real_limits());
    let text = format!(
        "{id}: {title}\n\n{statement}\n\n{}Example input:\n{input}\nExample output:\n{}",
        paragraph_on(limits),
        output.trim_end()
    );
    // Each of our own limits is there only if the problem has none.
    let shown = json!({
        "id": id,
        "title": title,
        "statement": statement,
        "input": input,
        "output": output,
        "time_limit_seconds": limits.time.map(|time| time.as_secs_f64()),
        "memory_limit_mb": limits.memory.map(|bytes| bytes >> 20),
        "our_time_limit_seconds": limits.time.is_none().then_some(RealLimits::OUR_TIME.as_secs_f64()),
        "our_memory_limit_mb": limits.memory.is_none().then_some(RealLimits::OUR_MEMORY >> 20),
    });
    context.print(text, &shown)
}

/// Each limit, with what other languages get if that is more.
fn paragraph_on(limits: RealLimits) -> String {
    let line = |name: &str, of: &dyn Fn(Language) -> Option<String>, ours: String| {
        let Some(usual) = of(Language::Cpp) else {
            return format!("{name} limit: {ours} (ours; we know of no published one)\n");
        };
        let others =
            [(Language::Rust, "Rust"), (Language::Java, "Java"), (Language::Python, "Python")];
        let more = others.iter().filter_map(|(language, name)| {
            of(*language).filter(|limit| *limit != usual).map(|limit| format!("{limit} in {name}"))
        });
        match more.collect::<Vec<_>>().join(", ") {
            more if more.is_empty() => format!("{name} limit: {usual}\n"),
            more => format!("{name} limit: {usual} ({more})\n"),
        }
    };
    let time = |time: Duration| format!("{} s", time.as_secs_f64());
    let memory = |bytes| format!("{} MB", megabytes(bytes));
    line("Time", &|language| limits.time_for(language).map(time), time(RealLimits::OUR_TIME))
        + &line("Memory", &|it| limits.memory_for(it).map(memory), memory(RealLimits::OUR_MEMORY))
        + "\n"
}
