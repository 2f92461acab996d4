//! `backtrack judge grade`.

use std::path::{Path, PathBuf};

use clap::Args;
use judge::{BuildError, JudgeError, Program, Report};
use requests::{mark_for_spreadsheet, spreadsheet_cell};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::id::Id;
use super::report::{megabytes, printable, summary_json};
use super::signals;
use super::trial::Trial;
use crate::context::Context;
use crate::error::{Error, Result};

#[derive(Args)]
pub(crate) struct Grade {
    #[command(flatten)]
    id: Id,
    /// The C, C++, Java, Python or Rust sources
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    trial: Trial,
    /// Print the table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

const HEADINGS: [&str; 7] = ["file", "verdict", "passed", "failed", "seconds", "MB", "remark"];

/// What became of one file.
struct Row<'a> {
    file: &'a Path,
    verdict: String,
    /// There is none for a file that could not be made into a program.
    report: Option<Report>,
    remark: String,
}

impl Grade {
    pub(super) fn run(self, context: &mut Context) -> Result {
        let chosen = self.id.open(context)?;
        let real = chosen.assignment().real_limits();
        self.trial.warn_of_unknown_limits(real, context);
        signals::stop_on_request(&context.limits)?;

        let (mut rows, mut programs) = (Vec::new(), Vec::new());
        for file in &self.files {
            let (verdict, remark) = match Program::from_file(file, &context.limits) {
                Ok(program) => {
                    let mut options = self.trial.options_for(&program, real);
                    options.shrink = false;
                    programs.push((rows.len(), program, options));
                    ("", String::new())
                }
                // One file that is of no use must not cost the others their marks.
                Err(JudgeError::Build(error)) => not_built(&error),
                Err(other) => return Err(other.into()),
            };
            rows.push(Row { file, verdict: verdict.to_owned(), report: None, remark });
        }
        let class: Vec<_> =
            programs.iter().map(|(_, program, options)| (program, options)).collect();
        let reports = chosen.assignment().test(&class, &context.limits)?;
        for ((index, program, _), report) in programs.iter().zip(reports) {
            let row = &mut rows[*index];
            let first = report.failure.iter().map(|first| format!("fails on {}", first.origin));
            let remarks: Vec<_> =
                first.chain(self.trial.excesses(&report, program, real)).collect();
            (row.verdict, row.remark) = (report.verdict().to_string(), remarks.join("; "));
            row.report = Some(report);
        }

        self.print(&rows, context)?;
        context.flush()?;
        chosen.remark_on_lack_of_generator(context);
        if rows.iter().any(|row| row.verdict == NO_VERDICT) {
            Err(Error::Invalid("some files could not be tested; their rows say why".to_owned()))
        } else if rows.iter().any(|row| row.verdict != "AC") {
            Err(Error::TestFailed)
        } else {
            Ok(())
        }
    }

    fn print(&self, rows: &[Row<'_>], context: &mut Context) -> Result {
        if context.json {
            return rows.iter().try_for_each(|row| context.print("", || row.as_json()));
        }
        let headings = HEADINGS.map(str::to_owned);
        let table: Vec<_> = [headings].into_iter().chain(rows.iter().map(Row::cells)).collect();
        let lines = if self.csv { for_spreadsheet(&table) } else { aligned(&table) };
        let text = lines.join("\n");
        let mark = mark_for_spreadsheet(!self.csv || text.is_ascii());
        context.print(format_args!("{mark}{text}"), Value::default)
    }
}

const NO_VERDICT: &str = "none";

/// Only a compiler's refusal is a verdict on the file's author.
fn not_built(error: &BuildError) -> (&'static str, String) {
    match error {
        BuildError::Rejected { message, .. } => {
            let mut lines = message.lines();
            let marks = ["error:", "Error:", "error[", "undefined reference"];
            let first_error =
                lines.clone().find(|line| marks.iter().any(|mark| line.contains(mark)));
            ("CE", first_error.or(lines.next()).unwrap_or_default().to_owned())
        }
        other => (NO_VERDICT, other.to_string()),
    }
}

impl Row<'_> {
    fn cells(&self) -> [String; 7] {
        let [passed, failed, seconds, memory] = match &self.report {
            Some(report) => [
                report.passed.to_string(),
                report.failed.to_string(),
                format!("{:.2}", report.slowest.as_secs_f64()),
                megabytes(report.peak_memory).to_string(),
            ],
            None => Default::default(),
        };
        let file = self.file.display().to_string();
        [file, self.verdict.clone(), passed, failed, seconds, memory, self.remark.clone()]
    }

    fn as_json(&self) -> Value {
        let mut value = self.report.as_ref().map_or(json!({"verdict": self.verdict}), summary_json);
        value["file"] = self.file.display().to_string().into();
        value["remark"] = self.remark.as_str().into();
        value
    }
}

fn for_spreadsheet(table: &[[String; 7]]) -> Vec<String> {
    table.iter().map(|row| row.each_ref().map(|cell| spreadsheet_cell(cell)).join(",")).collect()
}

fn aligned(table: &[[String; 7]]) -> Vec<String> {
    let shown = |row: &[String; 7]| row.each_ref().map(|cell| printable(cell));
    let table: Vec<_> = table.iter().map(shown).collect();
    let width = |column: usize| table.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; 7] = std::array::from_fn(width);
    let line = |row: &[String; 7]| {
        let padded = |(cell, width): (&String, usize)| {
            format!("{cell}{}", " ".repeat(width + 2 - cell.width()))
        };
        row.iter().zip(widths).map(padded).collect::<String>().trim_end().to_owned()
    };
    table.iter().map(line).collect()
}
