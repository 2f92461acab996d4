//! What a failure's report says of the learner's own calls.

use std::path::{Path, PathBuf};
use std::time::Duration;

use backtracking_core::{Limits, Steps};
use judge::{Problem, Size, Trust};

use super::test::command_line;

/// The command that shows them on a failing `input`, which may be in a `saved` file.
pub(super) fn watch_command(
    source: &Path,
    input: &str,
    saved: Option<&PathBuf>,
    trust: Trust,
) -> String {
    let (source, saved) = (source.to_string_lossy(), saved.map(|path| path.to_string_lossy()));
    let trusted = (trust == Trust::Trusted).then_some("--trust");
    let watch =
        |more: &[&str]| command_line([&["watch", &source], more, trusted.as_slice()].concat());
    // With nothing but these signs, the input means the same to `printf` and to any shell.
    let is_plain = input.len() <= 200
        && input.chars().all(|it| it.is_ascii_alphanumeric() || " \n.#".contains(it));
    let how = match saved {
        Some(path) => format!(": {}", watch(&["--input", &path])),
        None if is_plain => format!(": printf '{}' | {}", input.replace('\n', "\\n"), watch(&[])),
        None => format!(", add --save DIR and run `{}`", watch(&["--input", "FILE"])),
    };
    format!("to watch your own calls{how}")
}

/// Their number beside that of our plain search, on the largest of some small inputs.
pub(super) fn comparison(
    problem: &Problem,
    source: &Path,
    trust: Trust,
    limits: &Limits,
) -> Option<String> {
    /// A search that prunes nothing makes a thousand times as many, which can still be counted.
    const MOST_NODES: u64 = 1000;
    let nodes_in = |input: &str| -> Option<u64> {
        let nodes = problem.searches(input).ok()?.map(|search| {
            let survey =
                |steps: Steps<'_>| steps.survey(4 * MOST_NODES, Duration::MAX, limits).ok();
            let survey = search.ok()?.with_steps(survey).ok()??;
            survey.is_whole().then(|| survey.nodes())
        });
        nodes.sum::<Option<u64>>().filter(|nodes| (1..=MOST_NODES).contains(nodes))
    };
    let inputs = (0..50).map(|seed| problem.generate(seed, Size::Small)).chain([problem.example()]);
    let (ours, input) = inputs.filter_map(|input| Some((nodes_in(&input)?, input))).max()?;
    let time_limit = Duration::from_secs(30);
    let options = watch::Options { function: None, most_steps: 0, time_limit, trust };
    let watched = watch::watch(source, &input, &options, limits).ok()?;
    let more = if watched.is_whole() { "" } else { "more than " };
    let shown = input.trim().replace('\n', " / ");
    Some(format!(
        "on the input `{shown}` your program makes {more}{} calls, and our plain search {ours}",
        watched.calls.calls
    ))
}
