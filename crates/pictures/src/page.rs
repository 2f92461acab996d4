//! The step-through page: the player's files, joined with one search's data.
//!
//! The *player* is the HTML, CSS and JavaScript in this crate's `player` folder. It shows a trace
//! as a tree, beside a drawing of the puzzle.

use backtracking_core::{LimitError, StepKind, Trace};
use include_dir::{Dir, include_dir};

use crate::Scene;
use crate::recording::{Part, Recording, Step, Still, Survey};

static PLAYER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/player");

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
    Ok(Recording::of_trace(title, summary, scene, trace)?.to_page())
}

impl Recording {
    /// What [`page`] shows.
    pub fn of_trace(
        title: &str,
        summary: &[String],
        scene: Scene<'_>,
        trace: &Trace,
    ) -> Result<Self, LimitError> {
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
            all_solutions: None,
            estimated_nodes: trace.estimate().map(ToString::to_string),
            best: None,
        };
        Ok(Self {
            title: title.to_owned(),
            rules: Vec::new(),
            answer: summary.to_vec(),
            still: Still::of(scene)?,
            code: None,
            survey: Some(survey),
            part: Part {
                path: Vec::new(),
                settled: Vec::new(),
                steps,
                opens_at: None,
                is_last: !trace.is_cut(),
            },
        })
    }

    /// One self-contained HTML page that plays it.
    pub fn to_page(&self) -> String {
        let data = serde_json::to_string(self).expect("a recording is plain data");
        // With no `<` in it, no text can end the script element or open a comment.
        let data = data.replace('<', "\\u003c");
        let (files, loader) = (elements(&PLAYER), include_str!("../player/loader.js"));
        // Fill the gaps of the template. The data goes in last, so that no user's text is taken for
        // one.
        include_str!("../player/page.html")
            .replace("<!-- FILES -->", &format!("{files}<script>\n{loader}</script>"))
            .replace("\"DATA\"", &data)
    }
}

/// A folder's style sheets and scripts, in the order of their names, as `loader.js` expects them.
fn elements(folder: &Dir<'_>) -> String {
    let files = folder.files().filter_map(|file| {
        let (name, text) = (file.path().to_str()?, file.contents_utf8()?);
        let is_code = name.ends_with(".css") || name.ends_with(".js");
        is_code
            .then(|| format!("<script type=\"text/plain\" id=\"player/{name}\">{text}</script>\n"))
    });
    files.chain(folder.dirs().map(elements)).collect()
}
