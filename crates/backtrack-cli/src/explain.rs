//! Shows a trace as an indented tree, as JSON, or as a page.

use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use backtracking_core::{BigUint, Step, StepKind, Trace};
use clap::Args;
use pictures::Scene;
use serde_json::json;

use crate::arguments::amount;
use crate::context::Context;
use crate::error::Result;

#[derive(Args)]
pub(crate) struct Explaining {
    /// Stop after N steps [default: 120, or 2000 for a page]
    #[arg(long, value_name = "N", value_parser = amount)]
    limit: Option<usize>,
    /// Write the steps to a page on which to step through them
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Explaining {
    pub(crate) fn most_steps(&self) -> usize {
        self.limit.unwrap_or(if self.html.is_some() { 2000 } else { 120 })
    }

    /// `remark` is a last line of the problem's own.
    pub(crate) fn show(
        &self,
        title: &str,
        scene: Scene<'_>,
        trace: &Trace,
        remark: Option<String>,
        context: &mut Context,
    ) -> Result {
        let (nodes, dead_ends, solutions) =
            (trace.nodes(), trace.count(StepKind::DeadEnd), trace.count(StepKind::Solution));
        let tally = format!(
            "{}, {}, {}",
            counted(nodes, "node"),
            counted(dead_ends, "dead end"),
            counted(solutions, "solution")
        );
        let mut summary = match trace.estimate() {
            None => vec![format!("The whole search: {tally}.")],
            Some(estimate) => vec![
                format!(
                    "Cut by --limit after {}: {tally} so far.",
                    counted(trace.steps().len(), "step")
                ),
                format!("An estimate of the whole tree: about {} nodes.", rounded(estimate)),
            ],
        };
        summary.extend(remark.clone());
        context.save(self.html.as_deref(), || pictures::page(title, &summary, scene, trace))?;
        if self.html.is_none() || context.json {
            for step in trace.steps() {
                let value =
                    || json!({"kind": step.kind.name(), "depth": step.depth, "text": step.text});
                context.print(line(step, context.pictures), value)?;
            }
            summary[0].insert(0, '\n');
        }
        let estimate = trace.estimate().map(BigUint::to_string);
        context.print(summary.join("\n"), || {
            let [nodes, dead_ends, solutions] = [nodes, dead_ends, solutions].map(|count| count.to_string());
            json!({"kind": "summary", "nodes": nodes, "dead_ends": dead_ends, "solutions": solutions, "estimated_nodes": estimate, "remark": remark})
        })
    }
}

fn line(step: &Step, coloured: bool) -> String {
    /// Deeper than this, indentation would leave no room for the text.
    const DEEPEST: usize = 30;
    let (label, style) = match step.kind {
        StepKind::Undo => ("undo: ", Style::new().dimmed()),
        StepKind::DeadEnd => ("✗ dead end: ", AnsiColor::Red.on_default()),
        StepKind::Solution => ("★ solution: ", AnsiColor::Green.on_default().bold()),
        StepKind::Move => ("● ", Style::new().bold()),
        _ => ("", Style::new()),
    };
    let (style, faint) = if coloured { (style, Style::new().dimmed()) } else { Default::default() };
    let depth = if step.depth > DEEPEST { format!("({}) ", step.depth) } else { String::new() };
    format!(
        "{faint}{}{depth}{faint:#}{style}{label}{}{style:#}",
        "│ ".repeat(step.depth.min(DEEPEST)),
        step.text
    )
}

pub(crate) fn counted(amount: usize, noun: &str) -> String {
    format!("{amount} {noun}{}", if amount == 1 { "" } else { "s" })
}

/// An estimate, with no more digits than it deserves.
fn rounded(number: &BigUint) -> String {
    let dropped = number.to_string().len().saturating_sub(2);
    let unit = BigUint::from(10u32).pow(dropped as u32);
    let digits = ((number + &unit / 2u32) / &unit * unit).to_string();
    if digits.len() <= 9 {
        digits
    } else {
        format!("{}.{} × 10^{}", &digits[..1], &digits[1..2], digits.len() - 1)
    }
}
