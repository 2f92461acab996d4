//! The step-through page: the player's files, joined with one search's data.
//!
//! The *player* is the HTML, CSS and JavaScript in this crate's `player` folder. It shows a trace
//! as a tree, beside a drawing of the puzzle.

use backtracking_core::{LimitError, StepKind, Trace};

use crate::Scene;
use crate::recording::{Part, Recording, Step, Still, Survey};

/// Joins files of the player.
macro_rules! player_files {
    ($($name:literal),*) => { concat!($(include_str!(concat!("../player/", $name))),*) };
}

const STYLE: &str = player_files!("theme.css", "player.css", "canvas.css");
/// In the order in which to read them.
const SCRIPT: &str = player_files!(
    "dom.js",
    "words.js",
    "moment.js",
    "canvas.js",
    "scenes/board.js",
    "scenes/dials.js",
    "scenes/friends.js",
    "scenes/letters.js",
    "scenes/pegs.js",
    "scenes/slots.js",
    "panes/calls.js",
    "panes/code.js",
    "panes/list.js",
    "panes/scene.js",
    "panes/tree-layout.js",
    "panes/tree.js",
    "timeline.js",
    "controls.js",
    "player.js",
    "page.js"
);

/// One self-contained HTML page that steps through `trace`, under a title and some closing lines.
///
/// # Errors
/// If the scene has more than [`MAX_DRAWN`](crate::MAX_DRAWN) things.
pub fn page(
    title: &str,
    summary: &[String],
    scene: Scene<'_>,
    trace: &Trace,
) -> Result<String, LimitError> {
    let mut solutions = 0;
    let steps = (1..).zip(trace.steps()).map(|(number, step)| {
        solutions += u64::from(step.kind == StepKind::Solution);
        let mut shown = Step::of(step, scene);
        (shown.number, shown.solutions) = (number, solutions);
        shown
    });
    let steps: Vec<Step> = steps.collect();
    let survey = Survey {
        is_whole: !trace.is_cut(),
        steps: steps.len() as u64,
        nodes: trace.nodes() as u64,
        dead_ends: trace.count(StepKind::DeadEnd) as u64,
        solutions,
        estimated_nodes: trace.estimate().map(ToString::to_string),
        best: None,
    };
    let recording = Recording {
        title: title.to_owned(),
        rules: Vec::new(),
        answer: summary.to_vec(),
        still: Still::of(scene)?,
        code: None,
        survey: Some(survey),
        part: Part { path: Vec::new(), settled: Vec::new(), steps, is_last: !trace.is_cut() },
    };
    Ok(recording.to_page())
}

impl Recording {
    /// One self-contained HTML page that plays it.
    pub fn to_page(&self) -> String {
        let data = serde_json::to_string(self).expect("a recording is plain data");
        // With no `<` in it, no text can end the script element or open a comment.
        let data = data.replace('<', "\\u003c");
        // Fill the gaps of the template. The data goes in last, so that no user's text is taken for
        // one.
        include_str!("../player/page.html")
            .replace("/* STYLE */", STYLE)
            .replace("/* SCRIPT */", SCRIPT)
            .replace("\"DATA\"", &data)
    }
}
