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

pub(super) fn print(chosen: &Chosen, with_hint: bool, context: &mut Context) -> Result {
    // Programs read the JSON, so it is the same under every locale.
    let locale = sys_locale::get_locale().filter(|_| !context.json);
    let in_korean = locale.is_some_and(|tag| tag.split('-').next() == Some("ko"));
    let say = |english, korean| if in_korean { korean } else { english };
    let (title, statement, input, output);
    let (mut explanation, mut hint) = (None, None);
    match chosen {
        Chosen::Listed(problem) => {
            let [task, .., explained, hinted, _] = problem.sections(in_korean);
            (title, statement, input) =
                (task.0, problem.statement_in(in_korean), problem.example());
            (explanation, hint) = (Some(explained), Some(hinted));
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
    let mut text = format!(
        "{id}: {title}\n\n{statement}\n\n{}{}:\n{input}\n{}:\n{}",
        paragraph_on(limits, in_korean),
        say("Example input", "예제 입력"),
        say("Example output", "예제 출력"),
        output.trim_end()
    );
    let folded = say("Add --hint to see it.", "보려면 --hint를 붙이세요.");
    let shown_hint = hint.map(|(heading, text)| (heading, if with_hint { text } else { folded }));
    for (heading, section) in explanation.into_iter().chain(shown_hint) {
        text += &format!("\n\n{heading}:\n{section}");
    }
    // Each of our own limits is there only if the problem has none.
    let shown = json!({
        "id": id,
        "title": title,
        "statement": statement,
        "input": input,
        "output": output,
        "explanation": explanation.map(|(_, text)| text),
        "hint": hint.map(|(_, text)| text),
        "time_limit_seconds": limits.time.map(|time| time.as_secs_f64()),
        "memory_limit_mb": limits.memory.map(|bytes| bytes >> 20),
        "our_time_limit_seconds": limits.time.is_none().then_some(RealLimits::OUR_TIME.as_secs_f64()),
        "our_memory_limit_mb": limits.memory.is_none().then_some(RealLimits::OUR_MEMORY >> 20),
    });
    context.print(text, &shown)
}

/// Each limit, with what other languages get if that is more.
fn paragraph_on(limits: RealLimits, in_korean: bool) -> String {
    let say = |english, korean| if in_korean { korean } else { english };
    let line = |name: &str, of: &dyn Fn(Language) -> Option<String>, ours: String| {
        let Some(usual) = of(Language::Cpp) else {
            let whose = say("ours; we know of no published one", "공개된 제한이 없어 정한 값");
            return format!("{name}: {ours} ({whose})\n");
        };
        let others =
            [(Language::Rust, "Rust"), (Language::Java, "Java"), (Language::Python, "Python")];
        let more = others.iter().filter_map(|(language, name)| {
            let limit = of(*language).filter(|limit| *limit != usual)?;
            Some(if in_korean { format!("{name} {limit}") } else { format!("{limit} in {name}") })
        });
        match more.collect::<Vec<_>>().join(", ") {
            more if more.is_empty() => format!("{name}: {usual}\n"),
            more => format!("{name}: {usual} ({more})\n"),
        }
    };
    let time = |time: Duration| format!("{} s", time.as_secs_f64());
    let memory = |bytes| format!("{} MB", megabytes(bytes));
    let (our_time, our_memory) = (time(RealLimits::OUR_TIME), memory(RealLimits::OUR_MEMORY));
    line(say("Time limit", "시간 제한"), &|it| limits.time_for(it).map(time), our_time)
        + &line(
            say("Memory limit", "메모리 제한"),
            &|it| limits.memory_for(it).map(memory),
            our_memory,
        )
        + "\n"
}
