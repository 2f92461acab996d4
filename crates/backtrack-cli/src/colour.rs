//! The answers that look different on a terminal with colour.

use anstyle::{AnsiColor, Style};
use backtracking_core::{Limits, Step, StepKind};
use clock_sync::Outcome;
use pictures::terminal;
use requests::{Answer, Format, step_line};

pub(crate) fn write(
    answer: &Answer<'_>,
    limits: &Limits,
    out: &mut dyn std::io::Write,
) -> requests::Result {
    match answer {
        Answer::Position { position, pegs } => {
            write!(out, "{}", terminal::pegs(position, *pegs, true))?
        }
        Answer::Search { board, path: Some(path), .. } => {
            answer.write(Format::Text, limits, out)?;
            write!(out, "{}", terminal::path(board, path))?;
        }
        Answer::Tiling(tiling, role) => {
            write!(out, "{}", role.frame(tiling, &terminal::tiling(tiling)))?
        }
        Answer::Lights(lights, Outcome::Solved(presses)) => {
            write!(out, "{}\n{}", presses.total(), terminal::lights(lights, presses))?;
        }
        Answer::Explanation(explanation) => {
            for step in explanation.trace.steps() {
                writeln!(out, "{}", coloured_step(step))?;
            }
            writeln!(out, "\n{}", explanation.summary().join("\n"))?;
        }
        _ => answer.write(Format::Text, limits, out)?,
    }
    Ok(())
}

fn coloured_step(step: &Step) -> String {
    let faint = Style::new().dimmed();
    let style = match step.kind {
        StepKind::Undo => faint,
        StepKind::DeadEnd => AnsiColor::Red.on_default(),
        StepKind::Solution => AnsiColor::Green.on_default().bold(),
        StepKind::Move => Style::new().bold(),
        _ => Style::new(),
    };
    let (indent, words) = step_line(step);
    format!("{faint}{indent}{faint:#}{style}{words}{style:#}")
}
