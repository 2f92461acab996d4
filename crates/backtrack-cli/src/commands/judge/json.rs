//! What `generate`, `answer`, `test` and `grade` print with `--json`.

use judge::{Failure, Report};
use serde::Serialize;

use super::report::megabytes;

/// What `generate` and `answer` print.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Whole<'a> {
    Input(&'a str),
    Output(&'a str),
}

/// A verdict, with what there is to say of it.
#[derive(Serialize)]
pub(super) struct Judged<About> {
    pub(super) verdict: String,
    #[serde(flatten)]
    pub(super) figures: Option<Figures>,
    #[serde(flatten)]
    pub(super) about: About,
}

#[derive(Serialize)]
pub(super) struct Figures {
    passed: usize,
    slowest_seconds: f64,
    failed: usize,
    peak_memory_mb: u64,
}

impl From<&Report> for Figures {
    fn from(report: &Report) -> Self {
        let (slowest_seconds, peak_memory_mb) =
            (report.slowest.as_secs_f64(), megabytes(report.peak_memory));
        Self { passed: report.passed, slowest_seconds, failed: report.failed, peak_memory_mb }
    }
}

/// Whose work a row of `grade` is.
#[derive(Serialize)]
pub(super) struct Work<'a> {
    pub(super) file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) student: Option<&'a str>,
    pub(super) remark: &'a str,
}

#[derive(Serialize)]
struct Failures<'a> {
    #[serde(flatten)]
    first: Failed<'a>,
    repeat: &'a str,
    later_failures: Vec<Judged<Failed<'a>>>,
}

#[derive(Serialize)]
struct Failed<'a> {
    input: &'a str,
    expected: &'a str,
    actual: &'a str,
    stderr: &'a str,
    cause: &'a str,
    origin: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    finding: Option<Finding<'a>>,
}

#[derive(Serialize)]
struct Finding<'a> {
    file: &'a str,
    line: usize,
    what: &'a str,
}

impl<'a> From<&'a Failure> for Failed<'a> {
    fn from(failure: &'a Failure) -> Self {
        let Failure { input, expected, actual, errors, cause, origin, finding, .. } = failure;
        let finding =
            finding.as_ref().map(|it| Finding { file: &it.file, line: it.line, what: &it.what });
        Self { input, expected, actual, stderr: errors, cause, origin: origin.to_string(), finding }
    }
}

/// The outcome of `test`, with the command line that would `repeat` a failure.
pub(super) fn tested<'a>(report: &'a Report, repeat: &'a str) -> impl Serialize {
    let later = |failure: &'a Failure| Judged {
        verdict: failure.verdict.to_string(),
        figures: None,
        about: failure.into(),
    };
    let later_failures = report.later_failures.iter().map(later).collect();
    let about = report.failure.as_ref().map(|first| Failures {
        first: first.into(),
        repeat,
        later_failures,
    });
    Judged { verdict: report.verdict().to_string(), figures: Some(report.into()), about }
}
