//! A recorded search as an indented tree, or as lines of JSON.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use backtracking_core::{BigUint, Limits, NumberedStep, Part, StepKind, Survey, Want};
use serde::Serialize;

use super::Lesson;
use super::finding::{Finding, rounded};
use crate::answer::json;
use crate::{Result, Terminal, counted};

/// Some consecutive steps of a plain search.
pub struct Explanation<'a> {
    pub(super) lesson: Lesson<'a>,
    /// Which steps were asked for.
    pub(super) want: Want,
    /// What the search did there.
    pub(crate) part: Part,
    /// Each of Hanoi's disks that has left its peg before the part, with that peg and its new one.
    pub(super) settled: Vec<[usize; 3]>,
    /// The count of all its steps, if that was asked for.
    pub(super) survey: Option<Survey>,
    /// A guess at all its nodes, if the part is not the last.
    pub(super) estimate: Option<BigUint>,
    /// What the fast method finds, if that was asked for.
    pub(super) finding: Option<Finding>,
    /// What may be spent on putting it into words.
    pub(super) limits: Limits,
}

impl Explanation<'_> {
    /// Writes the whole text. If it starts midway, the open choices come first.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_with(out, |out, _, indent, words| writeln!(out, "{indent}{words}"))
    }

    /// The same for a terminal with colour.
    pub fn write_coloured(&self, out: &mut dyn Terminal) -> io::Result<()> {
        let faint = Style::new().dimmed();
        self.write_with(out, |out, kind, indent, words| {
            let style = match kind {
                StepKind::Undo => faint,
                StepKind::DeadEnd => AnsiColor::Red.on_default(),
                StepKind::Solution => AnsiColor::Green.on_default().bold(),
                StepKind::Move => Style::new().bold(),
                _ => Style::new(),
            };
            out.write_styled(&format!("{faint}{indent}{faint:#}{style}"))?;
            out.write_all(words.as_bytes())?;
            out.write_styled(&format!("{style:#}\n"))
        })
    }

    fn write_with<Out: Write + ?Sized>(
        &self,
        out: &mut Out,
        write_step: impl Fn(&mut Out, StepKind, String, String) -> io::Result<()>,
    ) -> io::Result<()> {
        let tree = |out: &mut Out, steps: &[NumberedStep]| {
            steps.iter().try_for_each(|NumberedStep { step, .. }| {
                write_step(out, step.kind, indent(step.depth), words(step.kind, &step.text))
            })
        };
        if !self.part.path.is_empty() {
            writeln!(out, "Open before step {}:", self.first_step())?;
            tree(out, &self.part.path)?;
            writeln!(out)?;
        }
        if self.first_step() > 1 {
            writeln!(out, "From step {}:", self.first_step())?;
        }
        tree(out, &self.part.steps)?;
        writeln!(out, "\n{}", self.summary())
    }

    /// The closing lines: the size of the search, and the remark.
    pub fn summary(&self) -> String {
        let so_far = &self.part.so_far;
        let tally = format!(
            "{}, {}, {}",
            counted(so_far.nodes(), "node"),
            counted(so_far.count(StepKind::DeadEnd), "dead end"),
            counted(so_far.count(StepKind::Solution), "solution")
        );
        let mut lines = Vec::from_iter(self.what_is_missing());
        lines.push(match so_far.is_whole() {
            true => format!("The whole search: {tally}."),
            false => {
                format!("Cut by --limit after {}: {tally} so far.", counted(so_far.steps(), "step"))
            }
        });
        if let Some(estimate) = &self.estimate {
            let nodes = rounded(estimate, so_far.nodes());
            lines.push(format!("An estimate of the whole tree: about {nodes} nodes."));
        }
        lines.extend(self.lesson.remark.clone());
        lines.join("\n")
    }

    fn first_step(&self) -> u64 {
        self.part.before.steps() + 1
    }

    pub(super) fn what_is_missing(&self) -> Option<String> {
        let missing = match self.want {
            _ if self.part.is_as_wanted => return None,
            Want::From(step) => format!("step {step}"),
            Want::Solution(number @ 2..) => format!("solution {number}"),
            _ => "solution".to_owned(),
        };
        Some(format!("There is no {missing}, so these are the last steps."))
    }

    /// Writes one JSON value for each step, and one for the summary.
    pub fn write_json(&self, out: &mut dyn Write) -> Result {
        let (part, so_far) = (&self.part, &self.part.so_far);
        if self.first_step() > 1 || !part.is_as_wanted {
            let (step, open) =
                (self.first_step().to_string(), part.path.iter().map(StepLine::of).collect());
            writeln!(out, "{}", json(&Line::Start { step, found: part.is_as_wanted, open }))?;
        }
        for step in &part.steps {
            self.limits.check()?;
            writeln!(out, "{}", json(&StepLine::of(step)))?;
        }
        let summary = Line::Summary {
            nodes: so_far.nodes().to_string(),
            dead_ends: so_far.count(StepKind::DeadEnd).to_string(),
            solutions: so_far.count(StepKind::Solution).to_string(),
            estimated_nodes: self.estimate.as_ref().map(BigUint::to_string),
            remark: self.lesson.remark.as_deref(),
            // Otherwise it is the estimate that shows a cut.
            cut: !so_far.is_whole() && self.estimate.is_none(),
        };
        Ok(writeln!(out, "{}", json(&summary))?)
    }
}

/// A line of JSON that is no step.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Line<'a> {
    Start {
        step: String,
        found: bool,
        open: Vec<StepLine<'a>>,
    },
    Summary {
        nodes: String,
        dead_ends: String,
        solutions: String,
        estimated_nodes: Option<String>,
        remark: Option<&'a str>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        cut: bool,
    },
}

#[derive(Serialize)]
struct StepLine<'a> {
    kind: &'static str,
    depth: usize,
    text: &'a str,
}

impl<'a> StepLine<'a> {
    fn of(NumberedStep { step, .. }: &'a NumberedStep) -> Self {
        Self { kind: step.kind.name(), depth: step.depth, text: &step.text }
    }
}

/// The lines that show a step's depth.
pub fn indent(depth: usize) -> String {
    /// Deeper than this, indentation would leave no room for the text.
    const DEEPEST: usize = 30;
    let lines = "│ ".repeat(depth.min(DEEPEST));
    if depth > DEEPEST { format!("{lines}({depth}) ") } else { lines }
}

/// A step's text, after the label of its kind.
pub fn words(kind: StepKind, text: &str) -> String {
    let label = match kind {
        StepKind::Undo => "undo: ",
        StepKind::DeadEnd => "✗ dead end: ",
        StepKind::Solution => "★ solution: ",
        StepKind::Move => "● ",
        StepKind::Return => "returns ",
        StepKind::Print => "● prints ",
        _ => "",
    };
    format!("{label}{text}")
}
