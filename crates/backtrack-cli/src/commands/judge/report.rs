//! Shows the outcome of `judge test`.

use judge::{Failure, Origin, Report, Verdict};
use requests::{Host, counted};

use super::json;
use crate::context::Context;
use crate::error::Result;

pub(super) fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

/// Prints the report, the command line that would `repeat` its failure, and some `remarks`.
pub(super) fn print(
    report: &Report,
    kept_going: bool,
    repeat: &str,
    remarks: &[String],
    context: &mut Context,
) -> Result {
    if !context.json {
        let repeat = report.failure.as_ref().map(|_| format!("\nTo repeat it:\n  {repeat}\n"));
        context.print(as_text(report, kept_going) + &repeat.unwrap_or_default(), &())?;
        context.flush()?;
        let memory = megabytes(report.peak_memory);
        context.remark(&format!("times are CPU time; the peak memory was {memory} MB"));
    }
    remarks.iter().for_each(|remark| context.remark(remark));
    context.print(report.verdict(), &json::tested(report, repeat))?;
    Ok(context.flush()?)
}

pub(super) fn as_text(report: &Report, kept_going: bool) -> String {
    let passed = counted(report.passed, "input");
    let failed = if kept_going { format!(" and {} failed", report.failed) } else { String::new() };
    let slowest = report.slowest.as_secs_f64();
    let mut text = format!("{passed} passed{failed}; the slowest run took {slowest:.2} s.");
    let Some(first) = &report.failure else { return text };
    let heading = |failure: &Failure| match &failure.origin {
        origin if kept_going => format!("\n{} on {origin}: {}.", failure.verdict, failure.cause),
        Origin::File(name) => format!("\nThe next, {name}, failed: {}.", failure.cause),
        _ => format!("\nThe next failed: {}.", failure.cause),
    };
    text += &(heading(first) + &details(first, report.shrinking_runs));
    for failure in &report.later_failures {
        text += &(heading(failure) + &details(failure, 0));
    }
    text
}

fn details(failure: &Failure, shrinking_runs: usize) -> String {
    let shrunk = match shrinking_runs {
        0 => String::new(),
        runs => format!(", shrunk in {}", counted(runs, "run")),
    };
    let mut text = format!("\n\nInput{shrunk}:\n{}", excerpt(&failure.input));
    text +=
        &format!("Expected:\n{}Actual:\n{}", excerpt(&failure.expected), excerpt(&failure.actual));
    if !failure.checker_remark.trim().is_empty() {
        text += &format!("The checker says:\n{}", excerpt(&failure.checker_remark));
    } else if let Some(difference) =
        failure.difference().filter(|_| failure.verdict == Verdict::WrongAnswer)
    {
        let shown = |line: Option<&str>| line.map_or("(no more output)".to_owned(), printable);
        text += &format!(
            "First difference, on line {}:\n  expected: {}\n  actual:   {}\n",
            difference.line,
            shown(difference.expected),
            shown(difference.actual)
        );
    }
    if !failure.errors.trim().is_empty() {
        text += &format!("Standard error:\n{}", excerpt(&failure.errors));
    }
    if let Some(finding) = &failure.finding {
        text += &format!("At {}\n{}", printable(&finding.to_string()), excerpt(&finding.code));
    }
    text
}

/// The start of a text, indented.
pub(super) fn excerpt(text: &str) -> String {
    const MOST_LINES: usize = 30;
    let shown: String = text
        .lines()
        .take(MOST_LINES)
        .map(|line| format!("  {}", printable(line)).trim_end().to_owned() + "\n")
        .collect();
    match text.lines().count() {
        0 => "  (nothing)\n".to_owned(),
        1..=MOST_LINES => shown,
        lines => format!("{shown}  ... and {}\n", counted(lines - MOST_LINES, "more line")),
    }
}

/// A program's output is text to show, and must not steer the terminal.
pub(super) fn printable(line: &str) -> String {
    const MOST_CHARACTERS: usize = 200;
    let visible = |symbol: char| {
        if symbol.is_control() && symbol != '\t' {
            symbol.escape_default().to_string()
        } else {
            symbol.to_string()
        }
    };
    let more = if line.chars().nth(MOST_CHARACTERS).is_some() { " ..." } else { "" };
    line.chars().take(MOST_CHARACTERS).map(visible).collect::<String>() + more
}
